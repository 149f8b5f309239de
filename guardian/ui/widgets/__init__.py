"""Controls and layouts that know no campaign."""
