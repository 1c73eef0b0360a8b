# Causes that the program words in English. Each English line must match the program's own;
# `{cause}` and `{more}` are translated in turn.
causes:
  wa_code: "{cause} (error {code})"
  empty: "the message is empty"
  tg_id: "a Telegram chat's id is a number"
  tg_never_started: "this person has never pressed Start in the bot"
  tg_blocked: "the bot was blocked or removed, or the account is deleted"
  tg_answer: "Telegram answered {answer}"
  unreachable: "{name} cannot be reached"
  redis: "Redis is unavailable"
  no_files: "this channel carries no files"
  web_no_files: "the web chat carries no files"
  api_no_files: "the API carries no files"
  call_no_files: "a call carries no files"
  big_file: "the file is over {size} MB"
  wa_unknown: "this chat's WhatsApp number is no longer known"
  wa_paused: "WhatsApp refused an earlier message for now"
  wa_unopened: "the patient has not opened the earlier WhatsApp messages"
  wa_waiting: "the patient has not opened a waiting WhatsApp message"
  wa_fast: "the clinic is sending too fast"
  wa_fault: "WhatsApp has a passing fault"
  wa_token: "WHATSAPP_TOKEN is wrong or has expired. Make a system user's token"
  wa_rights: "WHATSAPP_TOKEN may not do this. Grant it whatsapp_business_messaging"
  wa_window: "the patient has not written for 24 hours"
  wa_many: "too many messages went to this patient"
  wa_number: "this number cannot get WhatsApp messages"
  wa_limit: "Meta limits the marketing messages that this person gets"
  wa_off: "this person turned the clinic's marketing messages off"
  wa_unregistered: "the clinic's number is not registered. Register it with the Cloud API"
  wa_restricted: "Meta has restricted the account. See WhatsApp Manager"
  wa_locked: "Meta has locked the account. See WhatsApp Manager"
  wa_payment: "the account's payment method failed. Mend it in WhatsApp Manager"
  unsure: "it may or may not have arrived"
  wa_category: "Meta limits the account for templates in a wrong category. Change it"
  wa_name: "the number's display name is not approved yet. See WhatsApp Manager"
  wa_test: "a test number writes only to its listed recipients. Add the clinic's own"
  wa_country: "Meta does not let the account write to this country"
  wa_own: "this is the clinic's own number"
  wa_variables: "a template has other variables than the manual's. Run clinicbot doctor"
  wa_language: "a template is not approved in this language. Run clinicbot doctor"
  wa_quality: "Meta has paused a template for low quality. Edit it in WhatsApp Manager"
  wa_disabled: "Meta has disabled a template. Submit a new one, and name it in the config"
  wa_spam: "Meta limits this number for spam reports. See WhatsApp Manager"
  wa_template: "a template is missing, paused or different. Check it with Meta"
  wa_refused: "WhatsApp refused the request"
  password: "A password has {least} to {most} characters. A few unrelated words do well"
  no_flow: 'There is no flow "{name}". {more}'
  no_doctor: 'There is no doctor "{name}". {more}'
  block_order: "A block must end after it starts. Choose a later end"
  unwritable: "{path} cannot be written ({why}). Check the path"
  meant: 'Did you mean "{name}"?'
  one_of: "Use one of: {names}"
  none_defined: "None is defined"
  unknown_key: 'unknown key "{key}". {more}'
  missing: '"{key}" is missing. Add it'
  no_value: '"{key}" has no value. Give it one, or remove the line'
  no_moment: '"{value}" is no date and time. Write it like {sample}'
  no_id: '"{value}" is no id. Use up to 64 Latin letters, digits, _ and -'
  syntax: "{parser}. Indent with spaces, not tabs, and put text that has {signs} in quotes"
  text_wanted: "Input should be a valid string"
  list_wanted: "Input should be a valid list"
  tuple_wanted: "Input should be a valid tuple"
  keys_wanted: "Input should be a valid dictionary"
  integer_wanted: "Input should be a valid integer, unable to parse string as an integer"
  number_wanted: "Input should be a valid number, unable to parse string as a number"
  flag_wanted: "Input should be a valid boolean, unable to interpret input"
  at_least: "Input should be greater than or equal to {limit}"
  above: "Input should be greater than {limit}"
  at_most: "Input should be less than or equal to {limit}"
  choice_wanted: "Input should be '{first} or {last}"
  long_text: "String should have at most {limit} characters"
  named_case: 'case {number} ("{title}"): {cause}'
  case: "case {number}: {cause}"
  row: "row {number}: {cause}"
  turn: "turn {number}: {cause}"
  play: "play {number}: {cause}"
  one_kind: "a case needs a question, or else turns or a patient: exactly one"
  empty_question: "the question is empty. Write what the patient says"
  empty_item: "one of these is empty. Fill it in or remove it"
  one_action: "give exactly one of say, tap, start and advance_to"
  bad_schema: "json_schema is not valid: {cause}"
  schema_object: "it must be an object, like {sample}"
  schema_at: "{cause} (at {path})"
  schema_none: "{value} is not valid under any of the given schemas"
  schema_required: "{key} is a required property"
  schema_type: "{value} is not of type {kind}"
  schema_enum: "{value} is not one of {values}"
  unknown_doctor: 'no doctor "{name}". {more}'
  unknown_service: 'no service "{name}". {more}'
  unknown_tool: 'no tool "{name}". {more}'
  unknown_intent: 'no intent "{name}". {more}'
  unknown_step: 'no step "{name}". {more}'
  unknown_flow: 'no flow "{name}". {more}'
  unknown_language: 'no language "{name}". {more}'
  many_cases: "it has over {limit} cases. Split it"
  no_cases: "it has no cases. Add a row"
  overflows: "it has more cells than the header. Put text with a comma in quotes"
  empty_row: "the question is empty. Fill it in, or remove the row"
  fence: "this line of ``` is no part of the table. Delete it"
  not_json: "{column} is not JSON ({why}). Write it like {sample}"
  speakers: 'each line of the history starts with "user:" or "agent:". Add that'
  reply_not_json: "the reply is not JSON"
  not_called: "{tool} was not called"
  not_called_with: "{tool} was not called with {arguments}"
  not_called_after: "{tool} was not called after {other}"
  called: "{tool} was called"
  intent: "the intent is {got}, not {wanted}"
  steps: "the steps are {got}, not {wanted}"
  waits: "it waits at {cause}, not {wanted}"
  no_step: "no step"
  unset: "{name} is (not set), not {wanted}"
  differs: "{name} is {got}, not {wanted}"
  lacks: 'the reply lacks "{text}"'
  has: 'the reply has "{text}"'
  not_retrieved: "{page} was not retrieved"
  no_page: "no page from {page} was retrieved"
  no_booking: "the CRM holds no booking"
  holds: "the CRM holds {visit}"
  no_button: 'there is no button "{label}"'
  not_said: "{key} was not said"
  does_not_say: "it does not say /{pattern}/"
  says: "it says /{pattern}/"
  handed_over: "the bot handed over ({reason})"
  wrong_write: "a wrong write"
  no_yes: "{write}, with no yes"
  unwanted: "{write}, which the patient did not want"
  not_booked: "nothing was booked after {count} messages"
  not_cancelled: "nothing was cancelled after {count} messages"
  not_moved: "nothing was booked or cancelled after {count} messages"
  not_done: "the patient was still not done after {count} messages"
  judge: "the judge failed: {cause}"
  turn_failed: "the turn failed, so the bot handed over. The log has the cause"
  unplayed: "the case could not be played: {cause}"
  no_model: "In {some} of {all} cases the bot did without its model: {cause}"
  keys_model: "Input should be a valid dictionary or instance of {model}"
  note_no_emergency: 'the patient says that it is no emergency'
  note_failed: '{name} failed: {cause}'
  note_gave_nothing: '{name} gave nothing'
  note_gave: '{name} gave {first}={rest}'
  note_machine: 'not answered: it reads as an automatic reply'
  note_early: 'not answered: it was written before the question arrived'
  note_unfilled: '{name} was not filled: no possible value'
  note_step_gone: 'step {name} no longer exists'
  note_no_write: 'no write: the patient has not agreed to one in this turn'
  note_no_model: 'model not used: {cause}'
  note_no_model_reply: 'model not used for the reply: {cause}'
  note_no_model_for: 'model not used ({title}): {cause}'
  note_replaced: 'model''s reply replaced: {cause}'
  note_untranscribed: 'voice note not transcribed: {cause}'
  note_transcribed: 'voice note transcribed'
  note_not_taken: 'model''s proposal not taken: {cause}'
  note_worded: 'reply worded by the model'
  note_lacking: '{name} was not called: no {values}'
  note_rehearsal: '{name} was not called: this is a rehearsal'
  note_extracted: 'extracted without the model: {cause}'
