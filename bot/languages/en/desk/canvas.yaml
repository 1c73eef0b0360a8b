canvas:
  new: New flow
  name: Name
  name_hint: Like Home visit fee, in Latin letters. Patients never see it.
  like: Start from
  blank: A blank flow
  copy: A copy of one of yours
  shipped: A ready-made flow
  create: Create
  draft: Draft
  live: Live
  discard: Discard the draft
  discard_ask: Discard your draft? This cannot be undone.
  others: 'Others have a draft of this flow too: {names}. Whoever publishes second joins the two.'
  left_out: "The published flow does not fit the clinic's files, so the bot is not using it: {cause}"
  elsewhere: The chat is in the flow "{flow}".
  tools: Editing
  keys: 'Drag from one step to another to connect them. Keys: arrows choose, Enter edits, Esc comes back, A adds, C connects, Delete deletes, Ctrl+Z undoes, Shift+arrows pan.'
  to_canvas: To the canvas
  changes:
    added: Added
    removed: Removed
    changed: Changed
    steps: Step
    slots: Answer
    functions: Function
    guards: Guard
    global: Transition from any step
    flow: The flow
    start: First step
    as_file: As it is written in the flow's file
  mistakes:  # These take the place of the causes that name a file's keys.
    flow_outcome: step "{name}" has a way out that leads nowhere. Choose its step under "Where it leads"
    flow_no_outcome: step "{name}" cannot end in "{outcome}". Fill in what it does, or set that way out to "—"
    flow_no_code: the code is empty. Write it
    flow_changes: a {method} changes something. Tick the box that says so
    flow_open: step "{name}" cannot always be left. Choose a step in "Then"
    flow_loop: step "{name}" is in a loop that never waits for the patient. Break it, or name an answer under "More", in "Answers to ask for again"
    flow_back: step "{name}" goes back to the question, but only a step that is reached by a transition from any step can. Choose another step
    flow_endless: step "{name}" never leads to the end. Give it a way out
    flow_write: step "{name}" writes to the diary, so only a step that reads the visit back may lead to it
    flow_no_slot: this flow has no answer named "{name}". {more}
    flow_no_function: the Function "{name}" is missing, or has a mistake
    flow_unasked: the question for "{name}" has no words yet. Write them in "Asks"
    flow_no_options: '"{name}" has no options yet. List them'
    flow_formula_empty: 'a formula is still empty. Write one like: {sample}'
    flow_global: a transition from any step needs a formula or a sentence
    flow_read_back: the Function "{name}" changes something. In "Asks first", write what the patient must say yes to
    flow_same_intent: the intent "{intent}" already starts the flow "{name}". Choose another
    flow_given: If it comes from outside, list it in the Flow panel, under "More"
    flow_no_examples: no message is known to mean "{name}". Write some in "Messages that start it"
  panels:
    step: Step
    flow: Flow
    variables: Variables
    chat: Test chat
  refused:
    bad_name: A flow's name has up to 64 Latin letters, digits, _ and -.
    name_taken: A flow has that name already. Choose another.
    too_long: The flow is over 200,000 characters. Undo the last change, or split the flow.
    overtaken: 'Something else has just been published. Your draft is kept: look again.'
    mistakes: The draft has errors. Mend the red ones on the canvas first.
    untried: The draft or the clinic has changed since the comparison. Compare again.
    worse: Some cases got worse. Tick the box to publish all the same.
    nothing: That would change nothing.
    reworded: Somebody has just made a change. Copy your text, reload the page and look again.
    check: 'The clinic would not work so, and nothing was changed. {file}: {cause}'
  publish:
    begin: Compare and publish
    title: 'Publish: {flow}'
    subtitle: Patients meet nothing of the draft until you publish it here.
    trial: Your datasets, on the live flow and on the draft
    compare: Compare them
    unentered: No case goes through this flow, so the flow itself was not tried. Try it in the test chat, or add a case.
    unstarted: No message starts this flow, so only a campaign, the API or another flow can. To let patients start it, write some messages in its Flow panel.
    scores: 'Cases: {cases}. Passing now: {live}. Passing with the draft: {draft}.'
    no_change: Every case goes the same way with the draft.
    no_datasets: The clinic has no datasets, so nothing was compared. Add some cases.
    worse: Worse
    better: Better
    other: Different
    said: Patient
    note: What is this change for?
    despite: I have read the cases that got worse, and want this
    button: Publish
    done: Published. Patients have it within seconds.
    changes: What changes
    behind: The live flow has changed since you began your draft.
    clashes: 'You have both changed these: {places}. Theirs stays among the versions either way.'
    join: Add this to my draft
    join_mine: Join them, and keep mine there
    join_theirs: Join them, and take theirs there
    joined: Your draft has both changes.
  versions:
    title: Versions
    number: Version {number}
    none: This flow has not been published on the desk.
    desk_wins: The published flow wins over its file, so an edit to the file changes nothing.
    roll_back: Roll back to before this
    to_file: Go back to the file
    take_off: Take the flow off
    ask_back: Put "{flow}" back as it was before version {number}? Patients get that at once. You can undo it here.
    ask_file: Go back to the file of "{flow}"? Patients get that at once. You can undo it here.
    ask_off: Take "{flow}" off? Patients lose it at once. It stays on the canvas as your draft.
    rolled_back: Rolled back.
    undoes: back to before version {number}
    taken_off: taken off
    as_file: as in the file
  replies:
    title: The bot's replies
    subtitle: What the bot says in every flow. Find a reply by its words, and put it in your own.
    search: Find a reply
    none: No reply has those words.
    more: 'Not shown: {count}. Search to find them.'
    changed: Reworded
    preview: As a patient gets it
    save: Use this wording
    undo: Restore the original
    saved: Saved. The bot says it so from now on.
    empty: The reply is empty. Write something.
    lacks: 'Keep {name}: the patient needs it.'
    unknown: Nothing sets {name}. Check its spelling.
  ui:
    saving: Saving…
    saved: Draft saved
    unsaved: Not saved yet.
    done: The end
    back: Back to the question
    any_step: In any step
    counts: reached {reached} · left {left}
    counts_period: 'Patients in the last 30 days: {counts}'
    step: Step
    add_step: Add a step
    actions: The diary and staff
    connect: Connect
    connect_from: Lead on from {step}
    always: With no condition
    on_condition: On a condition
    delete: Delete
    remove: Remove
    cancel: Cancel
    undo: Undo
    redo: Redo
    zoom_in: Zoom in
    zoom_out: Zoom out
    fit: Show all
    up: Move up
    more: More
    bad_name: That name is taken, or is no name. Use Latin letters, digits and _, and begin with a letter.
    bad_json: This is not JSON yet, so it is not saved.
    step_name: Step's name
    make_first: Make it the start
    say: Says
    reword: Reword it
    questions: Questions
    own_question: Your own question
    usual_question: A built-in question
    slot: Answer
    slot_name: Answer's name
    ask: Asks
    unless: Not asked when
    optional: The patient may decline
    type: Type
    description: Description, for a model
    options: Options, with commas between
    label_options: Give them labels
    option: Option
    button: Label
    words: Phrases that mean {option}
    required: Without it, take the error branch
    variable: Variable
    does: Then does
    nothing_more: Nothing more
    outputs: Outputs
    outputs_hint: The keys of result that are kept as variables, with commas between.
    trial_variables: Variables for a trial run, as JSON
    trial_run: Run it
    sandbox:
      title: What the code can use
      vars: Any variable or answer
      result: Sets an output
      now: 'The time in a zone: date, time, hour, minute, dow, iso, epoch'
      days_between: Days from one date to another
      add_days: The date that many days later
      limits: Python with its safe builtins. No imports, files or network. At most 1 second.
    function_name: Function's name
    method: Method
    url: Address
    hosts: 'Allowed, each with its secrets: {hosts}'
    no_hosts: The config's desk.functions allows no host yet.
    output: Output
    field: Its field in the answer
    sample: Sample answer, as JSON
    sample_hint: It stands in for the real one in the test chat and in datasets.
    arguments: Arguments, as JSON
    changes: It changes something, so the patient must say yes first
    read_back: Asks first
    header: Header
    value: Value
    secret_hint: Name a secret as ${NAME}. Never paste one.
    say_after: Says afterwards
    timeout: Timeout, like 5s
    max_bytes: Largest answer, bytes
    function_description: When a model should call it
    parameters: What a model fills in
    schema: JSON Schema
    json_value: The answer
    json_hint: If this is empty, a model writes it.
    ways_out: Where it leads
    on: 'If: {outcome}'
    then: Then
    otherwise: Otherwise
    branch: Branch
    by: Decided by
    by_formula: A formula
    by_sentence: A sentence
    by_both: Both
    when: When
    if: If the message means
    if_hint: A model judges it. With no model it never holds.
    to: Go to
    forget: Answers to ask for again
    forget_hint: Their names, with commas between.
    onward: Go on with another flow
    for_a_model: For a model
    goal: Goal
    prompt: Instructions
    wiki: Wiki pages that it may read
    wiki_hint: Like services/**, with commas between. Empty means all.
    history: Earlier messages seen
    model: Model
    may_call: It may call {name}
    flow_description: What the flow is for
    intent: The intent that starts it
    intent_hint: A built-in one, or a name of your own. With none, only a campaign, the API or another flow starts it.
    examples: Messages that start it
    examples_hint: One on each line.
    guards: Guards
    guard: Guard
    guards_hint: A guard is a rule that holds in every step. When its formula is true, it adds questions or sets answers.
    set: Set an answer
    before: Asked before the step
    first_step: The first
    globals: Transitions from any step
    globals_hint: The step that one leads to may go back to the question.
    flex: 'Flex mode: a model chooses the order of the questions'
    own_slots: Your own answers
    functions: Functions
    listens: Answers that any message may give
    given: Variables that come from outside
    variables_hint: Type {{ in any text to put one in. The defaults also feed the test chat.
    edit_defaults: Edit the defaults
    default: 'Default:'
    set_in: Set in
    used_in: Used in
    other_variables: Not used here
    as_day: The date as patients write it
    as_money: As money, in the clinic's currency
    line: 'Line {number}: {text}'
    yes_no: {"yes": "yes", "no": "no"}
    untranslated: If empty, another language's text is used
    says_first: Says something first
    own_wording: Ask it in your own words here
    action: Action
    asked_first: asked first
    flow_name: 'Its name in files and the API:'
    slots:
      patient_name: Patient's name
      patient_is: Who it is for
      service: Service
      complaint: Complaint
      is_child: Whether a child
      age: Age
      birth_date: Date of birth
      phone: Phone
      guardian_name: Guardian's name
      guardian_phone: Guardian's phone
      doctor_preference: Doctor
      branch_preference: Branch
      wish: Days and times
    hints:
      step: Says something, and goes on.
      question: Asks, and keeps the answer.
      extract: Takes values from the patient's latest message. Free text needs a model.
      code: Works something out in Python.
      call: Calls another system over HTTP.
      json: Answers a caller of the API.
      offer: Shows free times until one is chosen.
      find_visit: Finds the coming visit that the patient means.
      list_visits: Tells the patient their coming visits.
      confirm_booking: Repeats the new visit, and waits for a yes.
      confirm_move: Repeats the new time, and waits for a yes.
      confirm_cancel: Names the visit to cancel, and waits for a yes.
      write: Books, moves or cancels what was just agreed.
      mark_coming: Notes in the diary that the patient will come.
      handoff: Puts the chat in the inbox, and ends the flow.
    sources:
      slot: The answer to your question
      output: A step's output
      given: From a campaign or the API
      default: From the clinic's defaults
      link: From a link
      other_flow: Set by another flow
    outcomes:
      error: error
      declined: declined
      none: no visit
      changed: changed
      taken: time taken
    types:
      text: Text
      number: Number
      yes_no: Yes or no
      enum: One of a list
      date: Date
      time: Time
      name: Name
      phone: Phone
    add:
      step: Message
      question: Question
      extract: Extract
      code: Code
      call: Function
      json: JSON answer
      offer: Offer times
      find_visit: Find the visit
      list_visits: List visits
      confirm_booking: Read a booking back
      confirm_move: Read a move back
      confirm_cancel: Read a cancellation back
      write: Write to the diary
      mark_coming: Mark as coming
      handoff: Hand to a person
  variables:
    patient_name: The patient's name
    patient_is: 'Who the visit is for: self, child, offspring (a son or daughter of unknown age) or other'
    service: 'The service: its name in text, its code in a formula'
    complaint: What troubles the patient
    is_child: Whether the patient is a child
    age: The patient's age in years
    birth_date: The patient's date of birth
    phone: The patient's phone
    guardian_name: A child's guardian
    guardian_phone: The guardian's phone
    doctor_preference: The code of the doctor who was asked for
    branch_preference: The code of the branch that was asked for
    wish: The days and times that were asked for
    address: In text, the visit's address
    booking_id: The number of the booking just made
    branch: "The visit's branch: its name in text, its code in a formula"
    confirmed: Whether the diary has been written to
    day: In text, the visit's day
    doctor: "The visit's doctor: the name in text, the code in a formula"
    extra_costs: In text, the service's extra costs
    minutes: In text, the service's length
    preparation: In text, how to prepare
    price: In text, the service's price
    short_day: In text, the visit's day in short
    time: In text, the visit's time
    time_candidates: The times that were offered
    time_chosen: The time that was chosen
    visit: The existing visit that the flow is about
    direction: 'Who wrote first: inbound, outbound or web'
    from_number: The number of whoever wrote first
    to_number: The number that they wrote to
    language: The code of the chat's language
    message: The patient's latest message
    intent: That message's intent
    clinic: The clinic's name
    timezone: The clinic's time zone
    visit_date: The existing visit's date
    clinic_phone: The clinic's phone
    clinic_is_open: Whether the clinic is open now
    emergency_number: The ambulance's number
    after_booking: What the clinic says after a booking
    first_service: The code of the default service, or of the adults' version of a chosen children's one
    children_service: The code of the children's version of the chosen service, or of that service if it has none
    service_is_for_children: Whether the chosen service is for children
    service_doctors: How many doctors give the chosen service
    request: 'An API call: request.data, request.text and request.thread_id'
audit:
  actions:
    flows:
      drafted: Began or joined a flow's draft
      discarded: Discarded a flow's draft
      compared: Compared a draft with the live flow
      published: Published a flow
      rolled_back: Rolled a flow back
      reworded: Reworded a reply of the bot
causes:
  flow_outcome: 'step "{name}" can end in "{outcome}". Add `on: {sample}`'
  flow_no_outcome: step "{name}" cannot end in "{outcome}". {more}
  flow_open: step "{name}" cannot always be left. End its `next` with a step that has no condition
  flow_unreached: step "{name}" cannot be reached. Lead to it, or remove it
  flow_loop: step "{name}" is in a loop that never waits for the patient. Break it, or `forget` a slot in it so that it is asked again
  flow_back: step "{name}" goes "back", but nothing left a step for it. Lead to it from a `global` transition, or name a step here
  flow_endless: step "{name}" never leads to "done". Give it a way out
  flow_write: step "{name}" writes with no read-back just before it. Only the `next` of a step that does {kinds} may
  flow_no_step: step "{name}" does not exist. {more}
  flow_no_reply: reply "{name}" does not exist. {more}
  flow_no_flow: flow "{name}" does not exist. {more}
  flow_no_service: service "{name}" does not exist. {more}
  flow_no_doctor: doctor "{name}" does not exist. {more}
  flow_no_option: "{slot}'s option \"{name}\" does not exist. {more}"
  flow_no_slot: slot "{name}" is not under `slots`. {more}
  flow_no_function: function "{name}" is not under `functions`. {more}
  flow_unasked: nothing asks for "{name}". Add `ask:` with the question
  flow_no_options: the enum "{name}" has no options. List them
  flow_formula_empty: 'the formula "" does not parse at its end. Write it like: {sample}'
  flow_formula_end: 'the formula "{rest} does not parse at its end. Write it like: {sample}'
  flow_formula: 'the formula "{text}" does not parse at "{token}". Write it like: {sample}'
  flow_global: a global transition needs a condition. Add `when` or `if`
  flow_code: 'the code does not parse: {why}. Mend this line'
  flow_import: code cannot import. For dates there are now(), days_between() and add_days()
  flow_read_back: function "{name}" writes with no read-back. Add `read_back:` with the question that the patient must say yes to
  flow_host: the desk may not call "{name}". Ask whoever runs the bot to add it to `desk.functions` in the config
  flow_secret: the secret {secret} may not go to "{name}". Ask whoever runs the bot to add it to `desk.functions` in the config
  flow_same_intent: "\"{name}\" is started by \"{intent}\" too. Keep one of them in the config's `flows`"
  flow_unset_text: nothing sets {name}, so it stays as written. {more}
  flow_unset: nothing sets "{name}", so it is empty. Text goes in quotes. {more}
  flow_given: If it comes from outside, list it in `given`
  flow_silent: '{first}, {second} and {third} are three silent nodes in a row, and the patient waits for each. Merge two'
  flow_no_examples: no message is known to mean "{name}". Add `examples`
  flow_no_page: '"{name}" matches no page. Add a page there, or remove the glob'
  flow_undefined: 'the code fails at "{name}", which it does not define. {more}'
  flow_write_vars: 'Write vars["{name}"]'
  flow_unset_in_code: 'the code reads "{name}", which nothing sets. {more}'
  flow_unset_output: 'the code never sets the output "{name}". Set it, or remove it'
  flow_braces: '{single} stays as written. Write {double}'
  flow_fixed_host: 'the host must be fixed, with no {variable} or password in it. Write it like {first} or {second}'
  flow_header: '"{name}" is no header that a flow may set. Remove it'
  flow_header_value: '"{name}" takes one line and no variable. Use `arguments`'
  flow_timeout: 'a timeout is above 0 and at most 30s. Write it like 5s'
  flow_length: '"{value}" is no length of time. Write it like {first}, {second} or {third}'
  flow_changes: 'a {method} changes something. Add `changes: true`'
  flow_variable: '"{name}" cannot name a variable. Use letters, digits and _'
  flow_engine_output: 'only the engine sets "{name}". Give this output another name'
  flow_engine_slot: 'only the engine sets "{name}". Remove it here'
  flow_built_in: '"{name}" is a built-in slot. Remove it here, or rename it'
  flow_no_code: '`outputs` here belongs to `code`. Add that, or remove this'
  flow_forbidden: 'code cannot use the name "{name}". Remove it'
  flow_sandbox: 'the sandbox cannot read this code: {why}. Write it another way'
  flow_shadow: 'in code, "{name}" means something else. Rename this output'
  flow_words: '"{name}" has no option "{option}". {more}'
  flow_phrases: 'no built-in phrases are named "{name}". {more}'
  flow_reasoning: '"{name}" is a reasoning model, which is slow for a silent node. Give this step a faster `model`'
  flow_schema: 'this is no JSON Schema: {why}. Mend it'
  flow_ref: 'a schema here cannot have `$ref`. Write that part out'
  flow_undescribed: 'a model cannot tell when to call "{name}". Add a `description`'
