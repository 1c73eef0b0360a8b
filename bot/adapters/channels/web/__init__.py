"""The web chat: a channel whose other end is a page that we serve ourselves."""

NAME = "web"
