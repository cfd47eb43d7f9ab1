"""How each level thinks. Values are in aircraft: 1 is what it costs to be shot down."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    rounds: tuple[float, ...]  # of "he will expect that, so...": how far each sways it
    temperature: float  # how much worse a move may look and still be tried now and then
    doubt: float  # the same, for the moves that it expects of others
    habit: float  # how strongly its first guess is that everyone flies straight on
    caution: float  # the weight of damage taken against damage dealt
    respect: float  # the caution that it credits an enemy with
    thrift: float  # the damage that it wants from a burst, when ammunition is just enough
    foresight: float  # the weight of who threatens whom at the turn's end
    glimpses: int  # how many of an enemy's likely ends it weighs that against
    closing: float = 0.012  # for each hex nearer to its quarry
    height: float = 0.01  # for each band
    dread: float = 1.0  # how much more it fears what would finish it
    minds: int = 1  # it acts on any one of this many last rounds, so as not to be read
    impatience: float = 0.5  # the share of its caution that is gone by the turn limit
    rut: float = 0.0  # its own liking for flying straight on
    trust: float = 1.0  # how much of its aim it believes for each further move that it must guess
    nerve: float = 1.0  # above 1 it makes light of a spin


STYLES = {
    "novice": Style(
        rounds=(),
        temperature=0.035,
        doubt=0.05,
        habit=0.08,
        caution=0.4,
        respect=0.6,
        thrift=0.35,
        foresight=0.0,
        glimpses=0,
        closing=0.05,
        rut=0.1,
        nerve=2.0,
    ),
    "regular": Style(
        rounds=(0.7,),
        temperature=0.015,
        doubt=0.03,
        habit=0.03,
        caution=0.7,
        respect=0.6,
        thrift=0.65,
        foresight=1.8,
        glimpses=8,
        trust=0.8,
        dread=2.0,
    ),
    "ace": Style(
        rounds=(0.85, 0.5, 0.25, 0.2, 0.15, 0.15, 0.12, 0.12),
        temperature=0.012,
        doubt=0.03,
        habit=0.13,
        caution=0.95,
        respect=0.7,
        thrift=0.7,
        foresight=2.0,
        glimpses=24,
        dread=2.0,
        minds=5,
    ),
}
