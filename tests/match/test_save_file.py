import pytest

from game import Host, Over
from game.match.codec import Encoder
from game.match.match import TurnRecord
from game.match.save_file import SaveFile
from game.match.storage import load_match, save_match, summary_of
from tests.support.hosting import SEQUENCES, begin, finish_turn, take


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_every_autosave_reads_back_as_a_whole_save_does(tmp_path, sequence):
    host, file = Host(match := begin(sequence=sequence)), SaveFile(tmp_path / "auto.json")
    while True:
        step = host.due()
        assert not file.save(match)
        assert load_match(file.path) == match
        if isinstance(step, Over):
            break
        host.end_by_agreement() if match.turn > 2 else take(host, step)
    save_match(match, whole := tmp_path / "whole.json")
    assert summary_of(file.path)[2:] == summary_of(whole)[2:]


def test_an_ending_that_is_added_to_a_saved_turn_is_saved(tmp_path):
    match, file = begin(), SaveFile(tmp_path / "auto.json")
    match.play_turn()
    file.save(match)
    match.end()
    file.save(match)
    assert load_match(file.path) == match


def test_each_past_turn_is_encoded_once(tmp_path, monkeypatch):
    encoded, record = [], Encoder.record
    monkeypatch.setattr(Encoder, "record", lambda e, r: encoded.append(type(r)) or record(e, r))
    host, file = Host(match := begin()), SaveFile(tmp_path / "auto.json")
    for _ in range(2):
        host.watched(finish_turn(host).turn)
        file.save(match)
        file.save(match)
    assert encoded.count(TurnRecord) == 2


def test_two_new_battles_that_chose_one_name_are_both_kept(tmp_path):
    one, other = SaveFile(tmp_path / "auto.json"), SaveFile(tmp_path / "auto.json")
    assert not one.save(begin(seed=1)) and other.save(begin(seed=2))
    assert [load_match(file.path).seed for file in (one, other)] == [1, 2]
