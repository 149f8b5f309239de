"""The players' phones: a small web server and the pages it sends. It knows no game, and no Qt."""
