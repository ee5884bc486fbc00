"""What the circuit and the table have made of the fighters, as news. All of it is derived."""

from sftui.chronicle.news.page import Front, front_page, headlines

__all__ = ["Front", "front_page", "headlines"]
