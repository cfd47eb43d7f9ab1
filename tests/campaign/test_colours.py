from game.campaign import battle, roster
from game.ui.board.figures import colour_of
from tests.support.campaigns import club, form, named


def colours(war):
    """Of the next mission, which is then forgotten."""
    battle.take_off(war)
    seen, war.sortie = battle.begin_match(war).view(None), None
    return {plane.name: (plane.id, colour_of(seen, plane.id)) for plane in seen.planes.values()}


def test_a_pilot_keeps_his_colour_whoever_leads():
    war = club(("Ann", "Cy"), ("Bob",))
    first = colours(form(war, Ann={"leader": [6]}, Cy={"leader": [1]}))
    second = colours(form(war, Ann={"leader": [1]}, Cy={"leader": [6]}))
    assert (first["Ann"][0], second["Ann"][0]) == ("a1", "a2")
    assert [first[name][1] for name in first] == [second[name][1] for name in first]
    assert len({colour for _, colour in first.values()}) == 3


def test_a_replacement_takes_over_the_colour_and_nobody_elses_changes():
    war = club(("Ann", "Cy"), ("Bob",))
    named(war, "Ann").standing = "killed"
    roster.enlist(war, 1, "allied")
    assert [roster.colour_number(war, career) for career in war.careers] == [1, 2, 1, 1]
