# yaml-language-server: $schema=../schemas/flow.schema.json
# Confirming a visit, with a node of every kind. A campaign or the API starts it.
# docs/flows.md explains every key.
version: 1
name: visit_check
description: Ask whether a visit still suits, check the insurance, and move the visit if need be.
given: [policy]

slots:
  answer: {type: text, description: Whether the visit suits or which day would be better.}

functions:
  insurance:
    description: Whether the patient's policy covers a visit on this day.
    url: ${INSURER_URL}/policies/{{policy}}/cover
    headers: {Authorization: "Bearer ${INSURER_TOKEN}"}
    arguments: {service: "{{service}}", day: "{{visit_date}}"}
    outputs: {covered: cover.active}
    sample: {cover: {active: true}}

global:
  - {if: The patient asks what their insurance pays for., to: about_insurance}

steps:
  find:
    do: find_visit
    on: {none: no_visit}
    next: count_days
  no_visit:
    say: no_visits
    next: done
  count_days:
    code: |
      today = now(vars["timezone"])["date"]
      result["days_left"] = days_between(today, vars["visit_date"])
    outputs: [days_left]
    on: {error: staff}
    next: [{when: days_left > 7, to: far_off}, ask]
  far_off:
    say:
      en: It is a while yet, but we like to check early.
      ru: До приёма ещё есть время, но мы уточняем заранее.
      vi: Còn khá lâu mới đến lịch hẹn, nhưng em xin phép xác nhận sớm ạ.
    next: ask
  ask:
    goal: Learn whether the visit still suits, or which day would be better.
    forget: [answer]
    needs:
      - slot: answer
        ask:
          en: >-
            Your visit with {{doctor}} is on {{day}} at {{time}}. Does that still suit you?
            If not, tell me a better day, and whether you want the same doctor.
          ru: >-
            Вы записаны: {{day}}, {{time}}, {{doctor}}. Вам по-прежнему удобно?
            Если нет, напишите, какой день лучше и нужен ли тот же врач.
          vi: >-
            Anh/chị có lịch hẹn với {{doctor}} vào {{day}} lúc {{time}}. Lịch này còn phù hợp
            không ạ? Nếu không, anh/chị cho em biết ngày khác và có giữ bác sĩ cũ không ạ.
    extract:
      coming:
        type: yes_no
        description: Whether the patient will come on {{day}}, as booked.
        words: {yes: ["@yes", "@coming"], no: ["@no", "@not_coming"]}
      new_day:
        type: date
        description: The day that the patient would rather come on, if it is not {{day}}.
      same_doctor:
        type: yes_no
        description: Whether the patient wants to stay with {{doctor}}.
        words: {yes: ["@same_doctor"], no: ["@other_doctor", "@any_doctor"]}
    on: {error: staff}
    next:
      - {when: new_day exists and new_day != visit_date or coming == false, to: plan_move}
      - {when: coming and policy exists, to: cover}
      - {when: coming, to: will_come}
      - ask
  plan_move:
    code: |
      if vars["new_day"] != vars["visit_date"]:
          result["wish"] = vars["new_day"]
      if vars["same_doctor"]:
          result["doctor_preference"] = vars["visit"]["doctor"]
    outputs: [wish, doctor_preference]
    on: {error: move}
    next: move
  move:
    flow: reschedule
  cover:
    call: insurance
    on: {error: will_come}
    next: [{when: covered, to: is_covered}, not_covered]
  is_covered:
    say:
      en: Your insurance covers this visit.
      ru: Ваша страховка покрывает этот приём.
      vi: Bảo hiểm của anh/chị chi trả cho buổi khám này ạ.
    next: will_come
  not_covered:
    say:
      en: Your insurance does not cover this visit. It costs {{price}}.
      ru: Ваша страховка не покрывает этот приём. Он стоит {{price}}.
      vi: Bảo hiểm của anh/chị không chi trả cho buổi khám này. Phí khám là {{price}} ạ.
    next: will_come
  will_come:
    do: mark_coming
    next: [{when: request.data.customData.format == "json", to: report}, done]
  report:
    json:
      schema:
        type: object
        properties: {coming: {type: boolean}, days_left: {type: integer}}
        required: [coming, days_left]
      value: {coming: "{{coming}}", days_left: "{{days_left}}"}
    on: {error: done}
    next: done
  about_insurance:
    say:
      en: If we have your policy's number, I will check it once you confirm the visit.
      ru: Если у нас есть номер вашего полиса, я проверю его, когда вы подтвердите приём.
      vi: Nếu phòng khám có số thẻ bảo hiểm, em sẽ kiểm tra ngay khi anh/chị xác nhận lịch ạ.
    next: back
  staff:
    do: handoff
