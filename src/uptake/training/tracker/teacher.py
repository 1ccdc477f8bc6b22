"""Which options in a scene give the labelled state. No spans are needed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from uptake.analysis import DONTCARE
from uptake.conversation import Turn
from uptake.evaluation.matching import alternatives
from uptake.state.candidates import by_slot
from uptake.state.context import Context
from uptake.state.options import (
    ANY,
    ANY_WILL_DO,
    CLEAR,
    KEEP,
    Decision,
    Option,
    from_candidate,
    from_implied,
    from_note,
    from_span,
)
from uptake.state.passage import KINDS
from uptake.state.scene import EARLIER, Scene
from uptake.training.tracker.matching import is_right, keys_of, stated

Lesson: TypeAlias = dict[str, Any]
# Pairs of columns in `slot_marks`: whether an option is usable (or the label known), and whether it is right.
FREE_VALUE, FREE_OFFER, NO_OFFER_MARKS, ASKED_MARKS = (slice(column, column + 2) for column in range(0, 8, 2))
_NOT_LETTERS = re.compile(r"[\W_]+")


class Teacher:
    """Marks the right options in a scene, and makes the decision that the labels call for."""

    def __init__(
        self,
        scene: Scene,
        context: Context,
        user: Turn,
        told: Sequence[Mapping[str, Any]] | None,
        copies: bool,
    ):
        self.scene, self.decision = scene, Decision()
        self._context, self._copies = context, copies
        slots = len(scene.deck.cards)
        self._gates = np.zeros((slots, 3, 2), bool)
        self._slots = np.zeros((slots, 8), bool)
        self._notes = np.stack([scene.recall.usable, np.zeros_like(scene.recall.usable)], 2)
        self._implied = np.stack([scene.usable_implied, np.zeros_like(scene.usable_implied)], 1)
        self._picks: list[tuple[int, int, int]] = []
        self._pick_marks: list[list[bool]] = []

        named = by_slot(scene.candidates)
        requested = user.labels.get("requested")
        for name, row in scene.deck.rows.items():
            self._slots[row, ASKED_MARKS] = requested is not None, name in (requested or ())
            said = [one for one in user.labels.get("mentions", ()) if one["slot"] == name]
            offered = [one for one in told or () if one["slot"] == name]
            options = {span: from_candidate(scene, one) for span, one in named.get(row, {}).items()}
            values = self._mark_value(row, user.labels["state"].get(name), said, options)
            offers = self._mark_offer(row, None if told is None else offered, options)
            card = scene.deck.cards[row]
            for span in dict.fromkeys((*options, *values, *offers)):
                counted = card.free and scene.spans[span]  # among all the spans of free text
                fillable, system = not card.slot.ask_only, span[0] < scene.border
                self._picks.append((row, *span))
                self._pick_marks.append(
                    [fillable and not counted, span in values, system and not counted, span in offers]
                )

    def doubt(self, slots: Iterable[str]) -> None:
        """Teach nothing about these slots, unless the user names their values in this turn."""
        for name in slots:
            row = self.scene.deck.rows[name]
            if name not in self.decision.fills or not self.decision.fills[name][0].span:
                self._gates[row, :, 1] = self._notes[row, :, 1] = False
                self._implied[self.scene.deck.owners == row, 1] = False
                for pick, marks in zip(self._picks, self._pick_marks, strict=True):
                    marks[1] &= pick[0] != row

    def lesson(self) -> Lesson:
        return {
            **self.scene.inputs,
            "spans": self.scene.spans,
            "gate_marks": self._gates,
            "slot_marks": self._slots,
            "note_marks": self._notes,
            "implied_marks": self._implied,
            "picks": np.array(self._picks, np.int64).reshape(-1, 3),
            "pick_marks": np.array(self._pick_marks, bool).reshape(-1, 4),
        }

    def _mark_value(
        self,
        row: int,
        label: Any,
        said: Sequence[Mapping[str, Any]],
        options: Mapping[tuple[int, int], Option],
    ) -> dict[tuple[int, int], Option]:
        scene, card = self.scene, self.scene.deck.cards[row]
        name, held = card.slot.name, self._context.memory.state.get(card.slot.name)
        if card.slot.ask_only:
            return {}
        self._gates[row, :, 0] = True, held is not None, True
        self._slots[row, FREE_VALUE] = card.free, False
        if label is None:
            self._gates[row, CLEAR if held else KEEP, 1] = True
            self.decision.clears += [name] * (held is not None)
            return {}
        keys = keys_of(label)
        same = held is not None and is_right(held, keys)
        spans = self._labelled(row, said, options, user=True)
        if spans:  # the labels say where it is
            self.decision.fills[name] = next(iter(spans.values())), 1
            return spans

        spans = {span: option for span, option in options.items() if is_right(option, keys)}
        if card.free and not spans:
            spans = self._written(label)
        ways = list(spans.values())[::-1]
        self._gates[row, KEEP, 1] = same
        if DONTCARE in keys:
            self._gates[row, ANY, 1] = True
            ways.append(ANY_WILL_DO)
        if not any(option.span for option in ways):  # what the user has just said is not recalled or implied
            for index in np.flatnonzero(scene.recall.usable[row]).tolist():
                if is_right(option := from_note(scene, row, index), keys):
                    own = (
                        self._context.catalogue.slots[scene.recall.notes[index].slot].domain
                        == card.slot.domain
                    )
                    self._notes[row, index, 1] = self._copies or own
                    ways.append(option)
            for index in np.flatnonzero((scene.deck.owners == row) & scene.usable_implied).tolist():
                if is_right(option := from_implied(scene, index), keys):
                    # A value that is at hand teaches nothing about guessing one.
                    self._implied[index, 1] = not (ways or same) or bool(card.truths)
                    ways.append(option)
        if not same:
            self.decision.fills[name] = (ways[0] if ways else stated(card, label)), 1
        return spans

    def _mark_offer(
        self, row: int, offered: Sequence[Mapping[str, Any]] | None, options: Mapping[tuple[int, int], Option]
    ) -> dict[tuple[int, int], Option]:
        scene, card = self.scene, self.scene.deck.cards[row]
        if offered is None or scene.border == EARLIER:
            return {}
        self._slots[row, FREE_OFFER] = card.free, False
        self._slots[row, NO_OFFER_MARKS] = True, not offered or bool(card.truths)
        spans = self._labelled(row, offered, options, user=False)
        if spans:
            self.decision.offers[card.slot.name] = next(iter(spans.values()))
        return spans

    def _labelled(
        self,
        row: int,
        mentions: Sequence[Mapping[str, Any]],
        options: Mapping[tuple[int, int], Option],
        user: bool,
    ) -> dict[tuple[int, int], Option]:
        """The options that are these mentions, in the user's turn or the system's."""
        scene = self.scene
        found: dict[tuple[int, int], Option] = {}
        passage, shift = (scene.user, scene.border) if user else (scene.system, EARLIER)
        here = {span: option for span, option in options.items() if (span[0] >= scene.border) == user}
        for mention in mentions:
            keys = keys_of(mention["value"])
            if mention.get("start") is None:
                found |= {span: option for span, option in here.items() if is_right(option, keys)}
            elif mention["end"] <= len(passage.text):
                first, last = (token + shift for token in passage.tokens(mention["start"], mention["end"]))
                inside = {
                    span: option
                    for span, option in here.items()
                    if span[0] <= last
                    and first <= span[1]
                    and (is_right(option, keys) or option.kind in KINDS)
                }
                if not inside and scene.deck.cards[row].free and scene.spans[first, last]:
                    inside = {(first, last): from_span(scene, first, last)}
                # The words of the label stay with the value, as later labels repeat them.
                words = passage.text[mention["start"] : mention["end"]]
                found |= {span: option._replace(text=words) for span, option in inside.items()}
        return found

    def _written(self, label: Any) -> dict[tuple[int, int], Option]:
        """The spans of free text that spell one of these values."""
        scene, found = self.scene, {}
        keys = {_letters(str(value)) for value in alternatives(label)}
        for passage, shift in ((scene.system, EARLIER), (scene.user, scene.border)):
            if not any(key in _letters(passage.text) for key in keys):
                continue
            pieces = [
                _letters(passage.text[start:end])
                for start, end in zip(passage.starts, passage.ends, strict=True)
            ]
            for key in keys:
                for first in (at for at, piece in enumerate(pieces) if piece and key.startswith(piece)):
                    spelled = ""
                    for last in range(first, len(pieces)):
                        spelled += pieces[last]
                        if len(spelled) >= len(key):
                            break
                    if spelled == key and scene.spans[span := (first + shift, last + shift)]:
                        found[span] = from_span(scene, *span)
        return found


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text.casefold())
