# The web chat's page, which patients read. A starter is sent to the bot as it is written.
chat:
  subtitle: Automated assistant
  greeting: Hello! I can book, move or cancel a visit and answer questions about the clinic. You can ask for a person at any time.
  starters: {book: "Book a visit", prices: "What are your prices?", address: "Where are you?"}
  messages: Messages
  write: Write a message
  send: Send
  typing: Writing a reply
  staff: Reception
  call: Call {phone}
  emergency: In an emergency, call {number}.
  retry: Not sent. Try again
  offline: No connection. Your messages will go when it is back.
  refused: That message could not be sent.
  too_many_messages: That is a lot of messages at once. Please wait a minute.
  too_many_visitors: The chat is busy just now. Please try later, or call {phone}.
  forget: Leave this chat
  forget_ask: Leave this chat on this device? Your visits stay booked, but you will have to call us to change them.
