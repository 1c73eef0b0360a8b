teach:
  title: Teach the bot
  subtitle: Messages like these are understood as you have said, from the next one on.
  link: It misread this
  question: What did the patient mean?
  disguised: Names, phones and dates of birth that the bot recognised have been replaced.
  new: A new example
  text: The patient's words
  text_hint: Keep only the part that was misread. Take out anything that could identify a person, since this text stays after their data is erased.
  meaning: What they mean
  meaning_hint: A yes cannot be taught, and an alarm cannot be taught away.
  choose: Choose…
  back: Back to the chat
  save: Teach it
  learnt: Learnt. The bot understands this message as you said.
  not_learnt: Saved, but the bot still reads it otherwise. Remove it, and teach a shorter part with one request in it.
  remove: Remove this example?
  removed: The example is removed.
  in_file: In the config file
  none: Nothing has been taught yet
  none_hint: In a chat, open “{why}” under a reply, and choose “{link}”.
  groups:
    visits: Visits
    questions: Questions
    staff: For staff
    health: Health
    other: Other
    flows: The clinic's own flows
  errors:
    meaning: Choose a meaning from the list.
    length: An example has up to {longest} characters, and cannot be empty. Keep only the part that was misread.
    alarm: The bot takes these words for a possible emergency, and no example can change that.
    answer: These words are only a yes, a no or a courtesy. What they mean depends on the question, so they cannot be taught.
    full: There are {most} examples already. Remove one first.
    in_file: This example is in the config file. Remove it there.
    overtaken: A colleague has just changed the examples. Please try again.
audit:
  actions:
    teach:
      opened: Opened a message to teach the bot
      taught: Taught the bot an example
      removed: Removed an example
