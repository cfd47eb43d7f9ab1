"""Players, their pilots, and the tables made of them."""

import unicodedata
from collections.abc import Iterable
from random import Random

from game.campaign.numbers import numbers
from game.campaign.records import Campaign, Career, NotAllowed, Player
from game.core.aircraft import RANKS, Pilot
from game.core.dice import derive_seed
from game.files.words import looks_blank, printable

_VETERAN_RANK = RANKS.index("squadron-leader")
LONGEST_NAME = 40
_TRIES_FOR_A_NEW_NAME = 200


def tidy_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    if looks_blank(name):
        raise NotAllowed("A name is needed.")
    if len(name) > LONGEST_NAME:
        raise NotAllowed(f"A name may have at most {LONGEST_NAME} letters.")
    return name


def _unused_name(text: str, others: Iterable[Player | Career]) -> str:
    name = tidy_name(text)
    if any(other.name.casefold() == name.casefold() for other in others):
        raise NotAllowed(f"There is already someone called {name}.")
    return name


def add_player(campaign: Campaign, name: str) -> Player:
    if len(campaign.players) >= numbers().most_players:
        raise NotAllowed(f"A campaign has room for {numbers().most_players} players.")
    id = max((player.id for player in campaign.players), default=0) + 1
    campaign.players.append(Player(id, _unused_name(name, campaign.players)))
    return campaign.players[-1]


def rename_player(campaign: Campaign, player: Player, name: str) -> None:
    player.name = _unused_name(name, (p for p in campaign.players if p is not player))


def can_remove(campaign: Campaign, player: Player) -> bool:
    return campaign.sortie is None and all(c.player != player.id for c in campaign.careers)


def remove_player(campaign: Campaign, player: Player) -> None:
    if not can_remove(campaign, player):
        raise NotAllowed(f"{player.name} has a place in the records, and cannot be removed.")
    campaign.players.remove(player)


def rename_pilot(campaign: Campaign, career: Career, name: str) -> None:
    career.name = _unused_name(name, (c for c in campaign.careers if c.active and c is not career))


def vacancy(campaign: Campaign, player: int, nation: str) -> Career | None:
    """The lost pilot whom this player's next one would replace."""
    replaced = {career.replaces for career in campaign.careers}
    lost = (c for c in campaign.careers if not c.active and c.id not in replaced)
    return next((c for c in lost if (c.player, c.nation) == (player, nation)), None)


def enlist(campaign: Campaign, player: int, nation: str) -> Career:
    if player and campaign.pilot_of(player, nation):
        raise NotAllowed("A player has one living pilot on each side.")
    id = len(campaign.careers) + 1
    rng = Random(derive_seed(campaign.seed, "recruit", id))
    career = Career(id, player, _new_name(campaign, nation, rng), nation, rng.getrandbits(32))
    if lost := vacancy(campaign, player, nation):
        career.replaces, career.duty, career.penance = lost.id, not lost.alive, lost.penance
    campaign.careers.append(career)
    return career


def _new_name(campaign: Campaign, nation: str, rng: Random) -> str:
    first, last = numbers().names[nation]
    used = {career.name for career in campaign.careers}
    serving = {word for c in campaign.careers if c.active for word in c.name.split()}
    for _ in range(_TRIES_FOR_A_NEW_NAME):
        name = f"{rng.choice(first)} {rng.choice(last)}"
        if name not in used and serving.isdisjoint(name.split()):
            return name
    return f"{name} {len(campaign.careers) + 1}"


def colour_number(campaign: Campaign, career: Career) -> int:
    """His for life, and then his replacement's, so that no two who serve together share one."""
    while 0 < career.replaces < career.id:
        career = campaign.career(career.replaces)
    return sum(c.nation == career.nation and not c.replaces for c in campaign.careers[: career.id])


def as_pilot(career: Career, colour: int = 0) -> Pilot:
    """What he takes into battle."""
    return Pilot(
        career.name,
        career.rank,
        tuple(career.skills),
        marksman=career.held("marksman"),
        parachute=bool(career.held("parachute")),
        extra_ammo=career.held("ammo") * numbers().bonus_ammo,
        extra_strength=career.held("armour") * numbers().bonus_strength,
        extra_phases=career.held("extra-phase"),
        crew=_crew(career),
        colour=colour,
    )


def _crew(career: Career) -> int:
    if career.rank >= _VETERAN_RANK:
        return 1
    return 0 if career.missions else -1


def on_strength(campaign: Campaign) -> list[Career]:
    serving = (career for career in campaign.careers if career.active)
    return sorted(serving, key=lambda c: (c.nation, -c.rank, -c.rp, c.id))


def aces(campaign: Campaign) -> list[Career]:
    """Everyone with a victory, living or not, best first."""
    scorers = (career for career in campaign.careers if career.kills or career.balloons)
    return sorted(scorers, key=lambda c: (-c.kills, -c.balloons, c.missions, c.id))


def roll_of_honour(campaign: Campaign) -> list[Career]:
    """Those who are out of the war, the latest first."""
    gone = (career for career in campaign.careers if not career.active)
    return sorted(gone, key=lambda c: (-max((page.mission for page in c.log), default=0), c.id))
