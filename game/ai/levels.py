"""How each level thinks. Values are in aircraft: 1 is what it costs to be shot down."""

from dataclasses import dataclass

from game.core.sheet import Box


@dataclass(frozen=True, slots=True)
class Style:
    rounds: tuple[float, ...]  # of "he will expect that, so...": how far each sways it
    temperature: float  # how much worse a move may look and still be tried now and then
    doubt: float  # the same, for the moves that it expects of others
    habit: float  # how strongly its first guess is that everyone flies straight on
    caution: float  # the weight of damage taken against damage dealt
    respect: float  # the caution that it credits an enemy with
    thrift: float  # scales the price that it puts on a round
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
    settling: int = 0  # further rounds, after which its mix of sheets is safe against any reply
    wariness: float = 0.0  # the least chance that it gives any burst open to a thinking enemy
    longest_cycle: int = 1  # of an enemy's sheets, that it can notice
    credulity: float = 0.0  # how far it bets on his temperament, where there is no habit to go by
    dossier: tuple[tuple[Box, ...], ...] = ()  # an enemy's sheets from earlier battles
    attention: float = 1.0  # the weight that it gives the evidence of his past turns
    conviction: float = 1.0  # the most that it will stake on having read him


STYLES = {
    "novice": Style(
        rounds=(),
        temperature=0.045,
        doubt=0.05,
        habit=0.08,
        caution=0.3,
        respect=0.6,
        thrift=1.3,
        foresight=0.0,
        glimpses=0,
        closing=0.05,
        rut=0.17,
        dread=1.5,
        attention=0.35,
        conviction=0.6,
    ),
    "regular": Style(
        rounds=(1.0,),
        temperature=0.01,
        doubt=0.022,
        habit=0.035,
        caution=0.55,
        wariness=0.3,
        respect=0.6,
        thrift=1.65,
        foresight=2.2,
        glimpses=8,
        closing=0.02,
        trust=0.88,
        dread=2.8,
        longest_cycle=4,
    ),
    "ace": Style(
        rounds=(1.0,),
        temperature=0.009,
        doubt=0.035,
        habit=0.01,
        caution=1.0,
        respect=0.5,
        thrift=1.8,
        foresight=3.0,
        wariness=0.2,
        glimpses=24,
        dread=2.5,
        minds=8,
        settling=10,
        longest_cycle=6,
        credulity=0.6,
    ),
}
