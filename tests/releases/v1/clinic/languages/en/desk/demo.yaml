demo:
  title: Demo
  sample: "Sample data: the patients are invented."
  patient: The patient's chat
  desk: The reception desk
  try_chat: Book a visit, then ask for a person.
  try_desk: Claim the chat and reply. Then find the visit in the diary and move it.
  own_tab: Open in its own tab
