"""The table's colours, as CSS. A phone follows its own setting for dark or light."""

from guardian.ui.look import theme


def colour_sheet(extra: theme.Colours) -> str:
    def variables(look: str) -> str:
        return ":root{" + "".join(f"--{name}:{code};" for name, code in theme.colours_of(look, extra).items()) + "}"

    inks = "".join(f".ink-{name}{{color:var(--{name})}}" for name in theme.colours_of("dark", extra))
    return f"{variables('dark')}@media (prefers-color-scheme:light){{{variables('light')}}}{inks}\n"
