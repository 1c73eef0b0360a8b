
# More that you can set. Take away the # to use one.

# holidays: [2027-01-01, 2027-08-02..2027-08-13]

# Your own wording of any reply. `clinicbot chat --trace` shows each reply's key.
# replies:
#   how_can_i_help: Hello! How can we help you today?

# Values for {{name}} in any text. The test chat starts with them.
# variables:
#   defaults: {plan: basic}
#   from_links: [source]

# A chat on your own site, at /chat.
# web_chat: {enabled: true}

# The Telegram group that is told when a patient needs a person.
# desk: {staff_chat: -1001234567890}
