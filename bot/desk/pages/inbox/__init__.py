from bot.desk.page import Nav, Page

page = Page(nav=(Nav("inbox.title", "/inbox", "inbox", 20),))
