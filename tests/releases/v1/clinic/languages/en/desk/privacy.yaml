privacy:
  title: Personal data
  download: Download
  erase: Erase
  sure: Erase this patient's names, phone and messages? Their visits keep their times, with no name. This cannot be undone.
  erased: The patient's data is being erased.
  unsettled: A booking of this chat is still waiting for the CRM. Erase it once that is settled.
  no_thread: That chat no longer exists.
audit:
  actions:
    data:
      exported: downloaded a patient's data
      erased: erased a patient's data
