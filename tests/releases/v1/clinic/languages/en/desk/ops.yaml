ops:
  failing: "⚠️ The bot has a problem: {part}. Cause: {cause}."
  recovered: "✅ Back to normal: {part}."
  parts:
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
    files: The bot goes on with the files as they were before the edit. Tell whoever edited them.
    tg: Patients on Telegram may get no answer. Tell whoever runs the bot.
    wa: Patients on WhatsApp may get no answer. Tell whoever runs the bot.
    crm: The bot cannot book for now, and takes requests for a call back. They are on the desk.
    model: Patients can still book, but the bot understands less.
    transcription: Voice notes go to the desk.
    backup: Patients are not affected. Tell whoever runs the bot.
    disk: Once the disk is full, the bot stops answering. Tell whoever runs the bot.
    search: The bot still searches it by words.
