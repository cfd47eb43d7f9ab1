"""Plays the game by real input events, in a window that nobody sees."""

import os
from itertools import combinations
from random import Random
from types import SimpleNamespace

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SOPWITH2_BIND"] = "127.0.0.1"
os.environ["BROWSER"] = "true"  # which opens nothing
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does

import pygame

from game.scenes.app import start
from game.scenes.battle import session
from game.table.background import BACKGROUND

_NAMED = {
    "enter": pygame.K_RETURN,
    "escape": pygame.K_ESCAPE,
    "backspace": pygame.K_BACKSPACE,
    "tab": pygame.K_TAB,
    "space": pygame.K_SPACE,
}


_latest = []


def stop_phones():
    """Those of the last Player, whose window is gone once there is another."""
    while _latest:
        _latest.pop().stop_phones()


def finish_background_work():
    """Jobs are done in order, so an empty one is done last."""
    BACKGROUND.submit(int).result()


class Player:
    """Set SOPWITH2_HOME first. Controls are found by id: see `ids`."""

    def __init__(self, size=(1440, 900), seed=0):
        session.secrets = SimpleNamespace(randbits=Random(seed).getrandbits)
        stop_phones()
        self.app, self.events_sent = start(size), 0
        self._scrolled = [0, 0]
        _latest.append(self.app)
        self.frame()

    @property
    def scene(self):
        return self.app.top

    @property
    def at(self):
        return type(self.scene).__name__

    @property
    def ui(self):
        return self.app.ui_of(self.scene)

    @property
    def ids(self):
        return list(self.ui.controls)

    def text(self):
        """Everything written on the top scene."""
        return " ".join(" ".join(text for text, _ in self.ui.texts).split())

    def send(self, kind, **fields):
        self.events_sent += 1
        self.app.handle(pygame.Event(kind, **fields))

    def frame(self, seconds=0.0):
        if self.app.stack:
            self.app.update(seconds)
        if self.app.stack:
            self.app.draw()

    def wait(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            self.frame(step)

    def wait_while(self, *scenes, frames=20_000):
        for _ in range(frames):
            if self.at not in scenes:
                return
            self.app.update(0.5)
        raise AssertionError(f"stuck in {self.at}")

    def move_to(self, point, buttons=(0, 0, 0)):
        self.send(pygame.MOUSEMOTION, pos=tuple(map(round, point)), rel=(0, 0), buttons=buttons)

    def click_at(self, point, button=1):
        point = tuple(map(round, point))
        self.move_to(point)
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=point, button=button)
        self.app.stack and self.app.update(0)

    def scroll(self, notches, across=0.0):
        """As SDL and pygame pass it on: only when the fractions have added up to a notch."""
        whole = []
        for axis, step in enumerate((across, notches)):
            gathered = step + (self._scrolled[axis] if self._scrolled[axis] * step >= 0 else 0)
            whole.append(int(gathered))
            self._scrolled[axis] = gathered - int(gathered)
        if any(whole):
            self.send(
                pygame.MOUSEWHEEL, x=whole[0], y=whole[1], precise_x=across, precise_y=notches
            )

    def hover(self, id):
        """Point at a control, scrolling to it with the wheel if need be."""
        assert id in self.ui.controls, f"no {id} in {self.at}: {self.ids}"
        for _ in range(200):
            control = self.ui.controls[id]
            if not control.scroll or control.rect.h >= min(control.whole.h, 20):
                break
            region = self.scene.memory.scrolls[control.scroll].rect
            self.move_to(region.center)
            self.scroll(1 if control.whole.top < region.top else -1)
        self.move_to(control.rect.center)
        return control.rect.center

    def click(self, *ids):
        for id in ids:
            self.click_at(self.hover(id))

    def fly_straight(self):
        """Seal a blank sheet."""
        self.click("seal", "answer:0")

    def choose(self, id, label):
        """Pick from a drop-down list."""
        self.click(id)
        labels = [text for _, text in self.scene.options]
        self.click(f"choice:{labels.index(label)}")

    def press(self, key, mod=0, unicode="", scancode=0):
        key = _NAMED.get(key, key)
        self.send(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode, scancode=scancode)
        self.send(pygame.KEYUP, key=key, mod=mod, unicode=unicode, scancode=scancode)
        self.app.stack and self.app.update(0)

    def type(self, text):
        """Key presses, as for the codes of a sheet."""
        for character in text:
            digit = pygame.KSCAN_1 + int(character) - 1 if character in "123456789" else 0
            self.press(ord(character.lower()), unicode=character, scancode=digit)

    def fill(self, id, text):
        """Replace what a text field holds."""
        self.click(id)
        self.send(pygame.TEXTINPUT, text=text)
        self.press("enter")

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def pixels(self):
        self.frame()
        return pygame.image.tobytes(self.app.screen, "RGB")

    def screenshot(self, path):
        self.frame()
        pygame.image.save(self.app.screen, path)

    def faults(self):
        """Clipped text, overlapping text or controls, and anything off the screen."""
        ui, window = self.ui, self.app.screen.get_rect()
        controls = [c for c in ui.controls.values() if c.rect]
        found = [f"cut short: {text}" for text in ui.cut_short]
        found += [f"off screen: {c.id}" for c in controls if not window.contains(c.rect)]
        found += [f"off screen: {text}" for text, rect in ui.texts if not window.contains(rect)]
        found += [
            f"overlap: {a.id} and {b.id}"
            for a, b in combinations(controls, 2)
            if a.layer == b.layer and a.rect.inflate(-2, -2).colliderect(b.rect)
        ]
        found += [
            f"overlap: {a!r} and {b!r}"
            for (a, one), (b, other) in combinations(ui.texts, 2)
            if one.inflate(-2, -2).colliderect(other)
        ]
        return [f"{self.at} at {window.size}: {fault}" for fault in found]

    def fly_to_the_end(self, sheets=("A/A L R/A", "L/L L A/A", "R R/R A")):
        """Play whoever is asked, by typing, until the battle's last turn has been watched."""
        for count in range(3000):
            self.wait_while("WaitingScene")
            if self.at == "HandOverScene":
                self.click("ready")
            elif self.at == "OrdersScene":
                self.type(sheets[count % len(sheets)])
                self.press("enter")
            elif self.at == "Message":
                self.click("answer:0")
            elif self.at == "LiveResolution":
                self.click("hurry" if "hurry" in self.ids else "continue")
            else:
                return
        raise AssertionError(f"the battle never ended; now in {self.at}")
