"""A long page, set in columns for a television as it is on the laptop's players' screen."""

from guardian.phones.picture_names import PublicPictures, named_picture

WIDE = "wide-"
"""Before a picture's name."""
_SHAPE = 2  # of the room that it has, across to down


def served_picture(public: PublicPictures, name: str) -> bytes | None:
    from guardian.pictures import columns, showing

    content = named_picture(public, name.removeprefix(WIDE))
    image = showing.opened(content) if name.startswith(WIDE) else None
    if not (image and columns.is_long(*image.size) and (whole := showing.cropped(image, None))):
        return content
    return showing.as_jpeg(columns.side_by_side(columns.cut(whole, columns.best_count(*whole.size, _SHAPE))))
