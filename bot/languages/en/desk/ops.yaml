ops:
  failing: "⚠️ The bot has a problem: {part}. Cause: {cause}."
  recovered: "✅ Back to normal: {part}."
  unreached:
    on_call_chat: This could not reach the person on call. Phone them now, and ask them to open the bot in Telegram and press Start.
    staff_chat: This could not reach the staff's group. Check that the bot is still in it.
  parts:
    data: the clinic's data
    phone: the phone line
    phone_full: calls at once
    speech: the speech server
    wa_account: the WhatsApp account
    wa_setup: the WhatsApp set-up
    on_call_chat: alerts to the person on call
    staff_chat: alerts to the staff's group
    tg: Telegram
    wa: WhatsApp
    wa_templates: WhatsApp templates, which reminders need
    crm: the CRM
    model: the language model
    transcription: voice notes
    search: searching the wiki by meaning
    backup: backups
    disk: disk space
    files: the clinic's files
  effects:
    data: Visits are missing, so the bot may offer times that are taken. Tell whoever runs the bot at once.
    phone: The bot answers and makes no calls. Pick up the phone yourselves, and tell whoever runs the bot.
    phone_full: Some callers cannot get through. Ask whoever runs the bot to allow more calls at once.
    speech: The bot cannot talk with callers. Tell whoever runs the bot.
    wa_account: Some WhatsApp messages are refused, and their chats are on the desk. Tell whoever runs the bot.
    wa_setup: Patients on WhatsApp may miss messages. Ask whoever runs the bot to run clinicbot doctor.
    on_call_chat: Emergencies come to this group instead. The person on call must open the bot in Telegram and press Start.
    files: The bot goes on with the files as they were before the edit. Tell whoever edited them.
    tg: Patients on Telegram may get no answer. Tell whoever runs the bot.
    wa: Patients on WhatsApp may get no answer. Tell whoever runs the bot.
    crm: The bot cannot book for now, and takes requests for a call back. They are on the desk.
    model: Patients can still book, but the bot understands less.
    transcription: Voice notes go to the desk.
    backup: Patients are not affected. Tell whoever runs the bot.
    disk: Once the disk is full, the bot stops answering. Tell whoever runs the bot.
    search: The bot still searches it by words.
