"""The details of one figure, or of one prepared whisper."""

from collections.abc import Callable
from typing import Any

from guardian.devils.parsing.figures import parents_for
from guardian.devils.play import draft_names
from guardian.devils.rules import State, cast, whispers
from guardian.devils.rules.pieces import BankedWhisper, Figure, Pictured
from guardian.devils.rules.terms import Emotion, Form, Presence, Role
from guardian.devils.screens.cast.shown_as import ShownAsRow
from guardian.devils.screens.pictures.portrait import PortraitRow
from guardian.devils.screens.setup.fields import Labelled, Pick
from guardian.devils.story.wording import dream_status
from guardian.journal.events import Move
from guardian.text import capital, one_line, spelled
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, row

_ABOUT = {
    Role.DREAMER: "Looks",
    Role.DEMON: "Guise",
    Role.DARK_HEART: "Looks",
    Role.SHADOW: "Blight",
    Role.PERSON: "Who",
}
_PARENT = {Role.DEMON: "Born of", Role.DARK_HEART: "Once was", Role.SHADOW: "Cast by"}


class FigureEditor(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Details")
        self._desk, self._id = desk, 0
        self.name, self._about = Field("Name"), Prose("Description", lines=2)
        self._dream = Prose("Dream", hint="Something impossible", lines=2)
        self._notes = Prose("Private notes", hint="Never shown to the players", lines=2)
        editors: dict[str, Field | Prose] = {
            "name": self.name, "about": self._about, "dream": self._dream, "notes": self._notes
        }  # fmt: skip
        self._texts = {field: Binding[State](desk, editor) for field, editor in editors.items()}
        self._role: Pick[Role] = Pick("Kind", desk, self._recast)
        self._form: Pick[Form | None] = Pick("Form", desk, self._setting("form"))
        self._rank: Pick[bool] = Pick("Rank", desk, self._setting("greater"))
        self._parent: Pick[int | None] = Pick("Parent", desk, self._setting("parent"))
        self._presence: Pick[Presence] = Pick("Whereabouts", desk, self._setting("presence"))
        self._grid = Labelled()
        self._shown_as = ShownAsRow(desk, "Their")
        self._grid.add("Name", self.name)
        self._grid.add("Called", self._shown_as)
        for control in (self._role, self._form, self._rank, self._parent, self._about, self._dream):
            self._grid.add(control.accessibleName(), control)
        self._grid.add("Notes", self._notes, 1)
        self._grid.add("Where", self._presence)
        self._status, self._secrecy = Text(ink="muted", lines=3), Text(role="tag", rigid=True)
        self.head.addWidget(self._secrecy)
        self._reveal = Button("", lambda: self._play(cast.reveal, not desk.state.figures[self._id].revealed))
        self._bring = Button("Bring into play", lambda: self._play(cast.bring_in), "primary")
        remove = Button("Remove", lambda: self._play(cast.remove_figure), "quiet", "Remove from the cast")
        self._portrait = PortraitRow(desk)
        add(self.body, self._portrait, (self._grid, 1), self._status, row(remove, STRETCH, self._reveal, self._bring))
        self.setFocusProxy(self.name)

    def _play(self, rule: Callable[..., Move], *more: object) -> None:
        self._desk.save(rule(self._desk.state, self._id, *more))

    def _setting(self, field: str) -> Callable[[State, Any], Move]:
        return lambda state, value: cast.edit_figure(state, state.figures[self._id]._replace(**{field: value}))

    def _recast(self, state: State, role: Role) -> Move:
        figure = state.figures[self._id]
        if role is not figure.role:
            figure = figure._replace(role=role, form=None, greater=False, parent=None)
        return cast.edit_figure(state, figure)

    def show_figure(self, state: State, figure: Figure | None) -> None:
        self._shown_as.show_person(state, Pictured("figure", figure.id) if figure else None)
        if figure is None:
            for binding in self._texts.values():
                binding.blank()
        else:
            self._id = figure.id
            self._portrait.show_portrait(Pictured("figure", figure.id))
            self._show_texts(figure)
            self._show_choices(state, figure)
            self._show_status(state, figure)
        self.setVisible(figure is not None)

    def _show_texts(self, figure: Figure) -> None:
        name = draft_names.figure(self._desk.history, figure.id)
        for field, binding in self._texts.items():
            if field == "notes" and not self._desk.secrets:
                binding.blank()
            else:
                binding.show_text(f"{name}.{field}", getattr(figure, field), self._setting(field))
        self._grid.labels[self._about].say(_ABOUT[figure.role])
        self._grid.show_row(self._dream, figure.role in (Role.DREAMER, Role.DARK_HEART) or bool(figure.dream))
        self._grid.show_row(self._notes, self._desk.secrets)

    def _show_choices(self, state: State, figure: Figure) -> None:
        self._role.show_value(((role, capital(role)) for role in Role), figure.role)
        forms = ((form, f"{form.full_name} ({form.owner})") for form in Form)
        self._form.show_value([(None, "Not chosen"), *forms], figure.form)
        self._rank.show_value([(False, "Lesser"), (True, "Greater")], figure.greater)
        parents = ((each.id, each.name) for each in parents_for(state, figure.role))
        self._parent.show_value([(None, "Not known"), *parents], figure.parent)
        places = {Presence.PREPARED: "In the bank", Presence.ABROAD: "In play", Presence.GONE: "Gone from the story"}
        self._presence.show_value(places.items(), figure.presence)
        self._grid.labels[self._parent].say(_PARENT.get(figure.role, ""))
        self._grid.show_row(self._parent, figure.role in _PARENT)
        for control in (self._form, self._rank):
            self._grid.show_row(control, figure.role is Role.DEMON)

    def _show_status(self, state: State, figure: Figure) -> None:
        self.title.say(capital(figure.rank))
        self._secrecy.say(*(("Known to the players", "good") if figure.revealed else ("Secret", "accent")))
        self._reveal.say("Hide from the players" if figure.revealed else "Reveal")
        self._bring.setVisible(figure.presence is Presence.PREPARED)
        said = []
        if figure.role in (Role.DEMON, Role.DREAMER):
            emotion, why = cast.runner(state, figure)
            seat = state.seat(emotion) if emotion else None
            said.append(f"Run by {seat.label if seat else 'the whisperer'}: {why}.")
        if status := dream_status(figure):
            said.append(f"The dream has been {status}.")
        if figure.form:
            said.append(f"It is {figure.form.nature}.")
        if figure.role is not Role.SHADOW:
            said.append(f"Overcoming them takes {spelled(figure.challenge, 'victory', 'victories')}.")
        self._status.say(" ".join(said))


class WhisperEditor(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Prepared whisper")
        self._desk, self._whisper = desk, BankedWhisper(0, "")
        words = Prose("The whisper's words", lines=4)
        self._words = Binding(desk, words)
        self._emotion: Pick[Emotion | None] = Pick("Meant for", desk, self._redirect)
        grid = Labelled()
        grid.add("Words", words)
        grid.add("Meant for", self._emotion)
        speak = Button("Whisper it…", self._speak, "primary")
        remove = Button(
            "Remove",
            lambda: desk.save(whispers.discard_banked(desk.state, self._whisper.id)),
            "quiet",
            "Remove whisper",
        )
        about = Text(
            "Once spoken, it leaves the bank for the journal. Embracing it earns a mark.", ink="muted", lines=3
        )
        add(self.body, grid, about, STRETCH, row(remove, STRETCH, speak))
        self.setFocusProxy(words)

    def show_whisper(self, whisper: BankedWhisper | None) -> None:
        if whisper is None:
            self._words.blank()
        else:
            self._whisper = whisper
            self._words.show_text(
                draft_names.banked_whisper(self._desk.history, whisper.id), whisper.text, self._reword
            )
            self._emotion.show_value([(None, "Anyone"), *((each, each) for each in Emotion)], whisper.emotion)
        self.setVisible(whisper is not None)

    def _reword(self, state: State, text: str) -> Move:
        return whispers.edit_banked(state, self._whisper.id, text, self._whisper.emotion)

    def _redirect(self, state: State, emotion: Emotion | None) -> Move:
        return whispers.edit_banked(state, self._whisper.id, self._whisper.text, emotion)

    def _speak(self) -> None:
        to = self._whisper.emotion
        self._desk.go("table")
        self._desk.begin_line(f">{f'{to}:' if to and self._desk.state.seat(to) else ''} {one_line(self._whisper.text)}")
