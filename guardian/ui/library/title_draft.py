"""A title being typed in the library. With no campaign open, the settings keep its draft."""

from guardian.storage.settings import Settings
from guardian.ui.widgets.fields import Field


class TitleDraft:
    """`name` says which campaign it is for. The field holds the title that is recorded."""

    def __init__(self, settings: Settings, field: Field, name: str) -> None:
        self._settings, self._recorded = settings, field.text()
        self._name = f"{name} {self._recorded}".strip()
        field.setText(settings.title_drafts.get(self._name, self._recorded))
        field.selectAll()
        field.textEdited.connect(lambda text: self._keep(text))

    def _keep(self, text: str) -> None:
        drafts = {name: each for name, each in self._settings.title_drafts.items() if name != self._name}
        if text != self._recorded:
            drafts[self._name] = text
        self._settings.change(title_drafts=drafts)

    def end(self) -> None:
        self._keep(self._recorded)
