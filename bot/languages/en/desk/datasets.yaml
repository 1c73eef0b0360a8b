datasets:
  title: Datasets
  subtitle: Questions that the bot must keep getting right. Run them after every change.
  none: There is no dataset yet
  new: New dataset
  name: Name
  bad_name: Use letters, digits, spaces and dashes in the name.
  name_taken: A dataset has that name already. Choose another.
  broken: "This dataset has mistakes, so it cannot be edited here or run. Mend them in {file}."
  file: "File:"
  cases: Cases
  count: {one: "{n} case", other: "{n} cases"}
  no_cases: This dataset has no cases yet.
  add_case: Add a case
  new_case: New case
  case: Case {number}
  copy: Copy
  copied: This is the copy.
  sure: "Delete the case “{title}”?"
  deleted: The case is deleted.
  not_saved: "Not saved:"
  changed_meanwhile: Someone has changed or moved this case meanwhile. Open it again from the list.
  settings: Settings
  description: Description
  checks_to_run: Checks to run
  no_checks: Choose at least one check.
  import: Import
  table: A CSV or Excel file
  table_hint: "A case on each row. It needs a column “question”, and may have “reference”, “history” and “expected_tools”."
  imported: "Cases added: {n}."
  unused: "Columns that were not used: {columns}."
  given: What the bot is given
  history: History
  history_hint: What was said before the question. The bot does not answer these lines.
  add_line: Add a line
  speaker: Who says it
  line: Line
  roles: {user: Patient, agent: Bot}
  remove: Remove
  question: Question
  inputs: Input fields
  input_name: Field
  input_value: Value
  add_input: Add a field
  inputs_of_all: Every case is given these, as request.data.customData.
  inputs_of_one: These win over the dataset's fields of the same name.
  bad_inputs: Each input field needs a name of its own.
  case_name: Name of the case (optional)
  more: Other keys, as YAML
  more_hint: "Such as now, free, bookings, thread_state, slots, turns or patient."
  bad_yaml: "Not saved: “{field}” cannot be read, at line {line}. Check its brackets, quotes and indents."
  expected: What is expected
  references: Reference answers
  reference: Reference answer
  references_hint: Matching the meaning of one is enough.
  add_reference: Add a reference
  instruction: Or an instruction for the judge
  tools: Expected tools
  stricter: Stricter checks
  any: Any
  contains: Text that must appear, one on each line
  never_contains: Text that must not appear
  from_turn: Make a case from this turn
  no_question: This message answers nothing that the patient wrote, so it makes no case.
  made: The case is saved, with known names and phones replaced. Check that nothing else identifies the patient.
  run: Run
  busy: A run is under way. Wait for it to end.
  running: "Running: {done} of {total}"
  failure: "The run stopped: {cause}"
  results: Results
  not_run: Not run yet
  not_run_hint: A run books nothing for real, and writes to no patient.
  no_judge: No judge is configured, so task completion, relevance and faithfulness do not run. Set CLINICBOT_JUDGE_MODEL.
  download: Download the report
  met: The run passed
  missed: The run failed
  unchecked: Nothing was checked
  unchecked_hint: No check ran, so this run proves nothing. Give a case something to expect, such as text that must appear.
  added: New cases
  removed: Cases that are gone
  reworded: Reworded cases
  was: "Before: {words}"
  edit_case: Edit this case
  stop: Stop
  stopped: "The run was stopped after {done} of {total}, and its results were not kept."
  rename: Rename or delete
  delete_dataset: Delete the dataset
  sure_dataset: "Delete the dataset “{name}”, with all its cases and results? This cannot be undone."
  dataset_deleted: The dataset is deleted.
  about: "{clinic} · {at} · {seconds} s · model: {model} · judge: {judge}"
  regressions: Worse than in the earlier run
  improvements: Better than in the earlier run
  patients: Simulated patients
  wrong_writes: Wrong writes
  pass_1: Reach their goal (pass^1)
  pass_k: Reach it in all {k} tries (pass^{k})
  turns_per_booking: Turns per booking
  calls_per_booking: Model calls per booking
  check: Check
  mean: Mean
  threshold: Threshold
  all_pass: all pass
  trace: Trace
  silent: (nothing)
  status: {passed: Passed, failed: Failed, error: Error, skipped: Skipped, not_run: Did not run}
  checks:
    task_completion: Task completion
    relevance: Relevance
    faithfulness: Faithfulness
    json_schema: JSON Schema
    tool_calls: Tool calls
    intent: Intent
    steps: Steps
    slots: Slots
    text: Text
    pages: Pages
    tool_sequence: Order of tools
    forbidden_tools: Forbidden tools
    crm: Final bookings
    conversation: Conversation
    goal: Patient's goal
    no_wrong_write: No wrong write
audit:
  actions:
    datasets: {renamed: Renamed a dataset, deleted: Deleted a dataset, stopped: Stopped a run, changed: Changed a dataset, ran: Ran a dataset, from_turn: Made a case from a chat}
