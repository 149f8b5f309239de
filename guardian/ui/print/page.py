"""The print page: choose a sheet, see it, then save it or send it to a printer."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize, QShowEvent
from PySide6.QtWidgets import QListWidget, QProgressBar, QWidget

from guardian.errors import Refusal
from guardian.journal.holding_back import with_count
from guardian.printing.sheets import SMALL_PAPER, Job, Printout, Sheet, default_paper, render
from guardian.storage.files import write_output
from guardian.text import plural
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.held_back import HeldCount
from guardian.ui.print import printer
from guardian.ui.print.order import PAPERS, Document, PrintRun
from guardian.ui.print.preview import Preview
from guardian.ui.system import file_dialogs
from guardian.ui.system.background_job import BackgroundJob
from guardian.ui.widgets.buttons import Button, Check
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.choices import Chips, Choice
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import Panel, column, holding, row
from guardian.ui.widgets.speech import announce

NOW, BLANK = 0, -1


class PrintPage(QWidget):
    """`unit` is the game's word for a chapter."""

    def __init__(self, desk: Desk[Any], sheets: Sequence[Sheet], unit: str = "chapter") -> None:
        super().__init__()
        self.desk, self._sheets, self._unit = desk, sheets, unit.lower()
        self.printout: Printout | None = None
        """What the preview shows, once it is up to date."""
        self._shown: tuple[Sheet, bool] | None = None
        self._when_ready: Callable[[Printout], None] | None = None
        self._run: PrintRun | None = None
        self._setter: BackgroundJob[Printout] = BackgroundJob(self, self._set)
        self._sender: BackgroundJob[str] = BackgroundJob(self, self._sent)
        self._sender.polled.connect(self._show_progress)
        self.notices = column()
        """Above the preview, for a game's own."""
        self.setLayout(row((self._choices(), 1), (column(self.notices, (self._proof(), 1), gap=4), 3)))
        desk.watch(self, self._refresh)

    def _choices(self) -> Panel:
        self._list = QListWidget()
        self._list.setAccessibleName("Sheet")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.addItems([sheet.title for sheet in self._sheets])
        self._list.setCurrentRow(0)
        self._list.currentRowChanged.connect(self._chose_sheet)
        self.setFocusProxy(self._list)
        self._filling: Choice[int] = Choice("Filled in", chosen=self._chose)
        self._paper = Chips[str]("Paper", (), self._chose_paper)
        self._secrets = Check("Include secrets", toggled=self._chose)
        self._ours = Check("Only our words", toggled=self._chose_words)
        self._print = Button("Print…", self._send)
        pack = self._pack = Button("Save the pack for next session…", self._save_pack)
        buttons = row(Button("Save as PDF…", self._save, "primary"), self._print)
        options = (self._ours, self._secrets, self._filling, self._paper)
        return Panel("Print", (self._list, 1), *options, 4, buttons, pack)

    def _proof(self) -> Panel:
        self.preview = Preview()
        self._status = Text(role="strong")
        self._about = Text(role="italic", ink="muted")
        self._warning = Text(ink="bad", lines=3)
        self._held = HeldCount(self.desk)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Pages sent to the printer")
        self._count = Text(rigid=True)
        self._progress = holding(row(self._count, (self._bar, 1), Button("Stop printing", self._stop)))
        self._progress.hide()
        head = row(self._status, (self._about, 1), Check("Close up", toggled=self.preview.magnify), gap=14)
        return Panel("", head, column(self._warning, self._held, self._progress), (self.preview, 1))

    @property
    def sheet(self) -> Sheet:
        return self._sheets[self._list.currentRow()]

    @property
    def _may_tell_secrets(self) -> bool:
        return self.sheet.secrets and self.desk.secrets and self._filling.value != BLANK

    @property
    def _tells_secrets(self) -> bool:
        return self._may_tell_secrets and self._secrets.isChecked()

    def _chose_sheet(self) -> None:
        # A tick never carries over to another sheet. Only a pack keeps the whisperer's pages apart.
        self._secrets.setChecked(self.sheet.pack)
        self._chose()

    def _chose_paper(self, paper: str) -> None:
        """A5 is remembered for the books alone."""
        small = paper == SMALL_PAPER
        if self.sheet.book:
            self.desk.settings.change(book_paper=paper if small else "")
        if not small:
            self.desk.settings.change(paper=paper)
        self._chose()

    def _chose_words(self, only_ours: bool) -> None:
        if only_ours != self.desk.settings.only_our_words:
            self.desk.settings.change(only_our_words=only_ours)
            self._chose()

    def showEvent(self, event: QShowEvent) -> None:
        if self._ours.isChecked() != self.desk.settings.only_our_words:  # it is the same switch as the story's
            self._refresh()

    def _chose(self, _: object = None) -> None:
        self._when_ready = None
        self._refresh()

    def _refresh(self) -> None:
        settings = self.desk.settings
        self._paper.offer(self.sheet.papers.items())
        self._paper.select((self.sheet.book and settings.book_paper) or settings.paper or default_paper())
        closed = range(1, self.desk.state.chapter if self.sheet.chapters else 0)
        past = [(chapter, f"As {self._unit} {chapter} closed") for chapter in closed]
        self._filling.offer([(NOW, "As things stand now"), *past, (BLANK, "Blank")])
        self._ours.setVisible(self.sheet.story)
        self._ours.setChecked(settings.only_our_words)
        self._secrets.setVisible(self._may_tell_secrets)
        self._secrets.setChecked(self._tells_secrets)
        self._about.say(self.sheet.about)
        self._pack.setVisible(any(sheet.pack and not sheet.why_not(self.desk.state) for sheet in self._sheets))
        if self._shown and self._shown[1] and not self._tells_secrets:
            self.preview.show_pdf(None)  # at once, not when the next is ready
            self._warning.offer("")
            self._shown = None
        self.printout = None
        self._held.show_held(())
        self._status.say(f"{self.sheet.title}: setting the type…")
        self._setter.start(partial(render, self.sheet, self._job()))

    def _job(self) -> Job:
        paper, filling = self._paper.value or default_paper(), self._filling.value
        if filling == BLANK:
            return Job(None, paper)
        return Job(self.desk.saga(), paper, filling or None, self._tells_secrets, self._ours.isChecked())

    def _set(self, outcome: Future[Printout]) -> None:
        waiting, self._when_ready = self._when_ready, None
        if problem := outcome.exception():
            self.preview.show_pdf(None)
            self._status.say(f"{self.sheet.title} could not be made.")
            if isinstance(problem, Refusal) and not waiting:
                self._warning.offer(str(problem))
                announce(self, str(problem))
            else:
                guard(self, outcome.result)
            return
        if self._secrets.isChecked() and not self.desk.secrets:
            return  # they were hidden while this page was out of sight; it refreshes when next shown
        printout = self.printout = outcome.result()
        self.preview.show_pdf(printout.pdf, from_the_top=not self._shown or self._shown[0] != self.sheet)
        self._shown = (self.sheet, self._tells_secrets)
        secrets = ", with secrets" if self._tells_secrets else ""
        self._status.say(f"{self.sheet.title}: {plural(self.preview.pages, 'page')}{secrets}")
        self._warning.offer(" ".join(printout.warnings))
        self._held.show_held(printout.held_back)
        announce(self, with_count(f"{self._status.text()}. {self._warning.text()}", printout.held_back))
        if waiting:
            guard(self, lambda: waiting(printout))

    def _with_printout(self, action: Callable[[Printout], None]) -> None:
        if self.printout:
            action(self.printout)
            return
        self._when_ready = action
        if not self._setter.busy:
            self._refresh()

    def _save(self) -> None:
        if self._filling.value == NOW and (reason := self.sheet.why_not(self.desk.state)):
            raise Refusal(reason)
        title = " ".join(re.sub(r'[<>:"/\\|?*.]', " ", self.desk.state.title)[:50].split())
        name = f"{title} - {self.sheet.title}" if title and self._filling.value != BLANK else self.sheet.title
        if path := file_dialogs.file_to_save(self, "Save as PDF", f"{name}.pdf", "PDF (*.pdf)"):
            self._with_printout(partial(self._write, path))

    def _write(self, path: Path, printout: Printout) -> None:
        write_output(path, printout.pdf)
        self.desk.say(with_count(f"Saved {path}.", printout.held_back), "good")

    def choose(self, name: str) -> None:
        """That sheet, as things stand now."""
        self._filling.select(NOW)
        self._list.setCurrentRow(next(at for at, sheet in enumerate(self._sheets) if sheet.name == name))
        self._chose()

    def _save_pack(self) -> None:
        self.choose(next(sheet.name for sheet in self._sheets if sheet.pack))
        self._save()

    def _send(self) -> None:
        if self._sender.busy:
            raise Refusal("The last printout is still on its way to the printer; wait for it, or stop it.")
        self._with_printout(self._ask_how)

    def _ask_how(self, printout: Printout) -> None:
        paper = QPageSize(PAPERS[self._paper.value or default_paper()])
        document = Document(printout.pdf, self.sheet.title, paper, self.preview.pages)
        printer.ask(self, document, self.desk.show_card, self._start_run)

    def _start_run(self, run: PrintRun) -> None:
        self._run = run
        self._show_progress()
        self._progress.show()
        self._sender.start(run.send)

    def _show_progress(self) -> None:
        if run := self._run:
            self._count.say(f"Sending page {min(run.done + 1, run.total)} of {run.total}" if run.total else "Sending")
            self._bar.setRange(0, run.total)
            self._bar.setValue(run.done)

    def _stop(self) -> None:
        if self._run:
            self._run.stop()

    def _sent(self, outcome: Future[str]) -> None:
        self._run = None
        self._progress.hide()
        guard(self, lambda: self.desk.say(outcome.result()))
