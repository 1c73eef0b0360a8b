# Phone calls. There, spoken_<key> takes the place of <key>. Figures become words as they are said.
call_greeting: Em chào anh/chị, em là trợ lý tự động của {{clinic}}. Nếu cần cấp cứu, anh/chị cúp máy và gọi {{emergency_number}} ạ.
call_recorded: Cuộc gọi này được ghi âm.
spoken_privacy_notice: Phòng khám có lưu nội dung cuộc gọi.
spoken_ask_consent: Để hỗ trợ, phòng khám cần lưu tên, số điện thoại, lịch hẹn và nội dung cuộc gọi. Anh/chị có đồng ý không ạ?
spoken_consent_refused: Dạ vâng, em không lưu gì cả. Nhân viên sẽ hỗ trợ anh/chị tại phòng khám ạ.
spoken_how_can_i_help: Anh/chị cần em giúp gì ạ?
spoken_about_bot: Em là trợ lý tự động, không phải người thật. Em có thể đặt, dời, hủy lịch hoặc nối máy với lễ tân. Anh/chị cần gì ạ?
spoken_unclear: Em xin lỗi, em chưa nghe rõ. Anh/chị muốn đặt lịch, đổi lịch hay cần việc khác ạ?
spoken_not_understood: Em xin lỗi, em chưa nghe rõ ạ.
spoken_old_button: Em xin lỗi, lựa chọn đó không còn nữa ạ.
spoken_answer_is_needed: Dạ em hiểu, nhưng thiếu thông tin này em không làm tiếp được. Để gặp lễ tân, anh/chị bấm phím 0 ạ.
call_one_moment: Anh/chị chờ em một chút ạ.
call_still_working: Em xin lỗi đã để anh/chị chờ ạ.
call_still_there: Anh/chị còn nghe máy không ạ?
call_silent: Em không nghe thấy anh/chị, nên em xin phép cúp máy. Khi nào tiện anh/chị gọi lại nhé. Em chào anh/chị ạ.
call_silent_unfinished: Em không nghe thấy anh/chị, nên em xin phép cúp máy. Việc này chưa xong, anh/chị gọi lại giúp em nhé. Em chào anh/chị ạ.
call_trouble: Em xin lỗi, hệ thống đang gặp sự cố. Nếu em không nối máy được, anh/chị gọi lại giúp em. Nếu cần cấp cứu, anh/chị gọi {{emergency_number}} ạ.
call_anything_else: Anh/chị còn cần gì nữa không ạ?
call_thanks: Dạ khớp rồi ạ.
spoken_goodbye: Em cảm ơn, em chào anh/chị ạ.
spoken_goodbye_unfinished: Dạ vâng, vậy em chưa chốt gì ạ. Em chào anh/chị.
spoken_welcome: Dạ không có gì ạ.
spoken_all_right: Dạ vâng.
spoken_not_now: Dạ vâng.
spoken_never_mind: Dạ vâng, em không làm tiếp nữa ạ.
spoken_reminder_unsure: Dạ không vội ạ. Lịch hẹn hiện vẫn giữ nguyên.
spoken_opted_out: Dạ, phòng khám sẽ không gọi số này để nhắc lịch hay mời khám nữa. Lịch hẹn vẫn giữ nguyên ạ.
spoken_opted_in: Dạ, phòng khám sẽ gọi nhắc lịch lại ạ.
spoken_wrong_number: Em xin lỗi đã làm phiền. Phòng khám sẽ không gọi số này nữa ạ.
spoken_meant_stop: Anh/chị muốn phòng khám ngừng gọi phải không ạ?
spoken_meant_wrong_number: Em gọi nhầm số phải không ạ?
spoken_too_many_messages: Em xin lỗi, em không theo kịp. Anh/chị chờ một chút ạ. Nếu cần cấp cứu, anh/chị gọi {{emergency_number}}.

call_key: "{{label}}, bấm phím {{key}}."
call_key_yes: Nếu có, bấm phím {{key}}.
call_key_no: Nếu không, bấm phím {{key}}.
call_key_time_1: Chọn giờ thứ nhất, bấm phím 1.
call_key_time_2: Giờ thứ hai, bấm phím 2.
call_key_visit_1: Lịch thứ nhất, bấm phím 1.
call_key_visit_2: Lịch thứ hai, bấm phím 2.
call_key_visit_3: Lịch thứ ba, bấm phím 3.
call_key_other_times: Giờ khác, bấm phím {{key}}.
call_key_new_booking: Để đặt lịch, bấm phím {{key}}.
call_key_reschedule: Để dời lịch, bấm phím {{key}}.
call_key_cancel: Để hủy lịch, bấm phím {{key}}.
call_key_my_bookings: Để nghe lịch hẹn, bấm phím {{key}}.
call_key_price: Để nghe giá, bấm phím {{key}}.
call_key_come: Nếu anh/chị đến được, bấm phím {{key}}.
call_key_move: Để dời lịch, bấm phím {{key}}.
call_key_withdraw: Để rút yêu cầu, bấm phím {{key}}.
call_key_recall: Để em ngừng thử, bấm phím {{key}}.
call_key_skip: Để bỏ qua, bấm phím {{key}}.
call_key_no_name: Nếu muốn báo tên tại quầy lễ tân, bấm phím {{key}}.
call_key_language: Để nói tiếng Việt, bấm phím {{key}}.
call_key_person: Để gặp lễ tân, bấm phím 0.
call_keys_phone: Anh/chị có thể bấm số rồi bấm phím thăng ạ.
call_keys_number: Anh/chị có thể bấm số rồi bấm phím thăng ạ.
call_keys_birth_date: Anh/chị có thể bấm hai số ngày, hai số tháng và bốn số năm ạ.
call_keys_birth_date_month_first: Anh/chị có thể bấm hai số tháng, hai số ngày và bốn số năm ạ.
call_keys_date: Anh/chị có thể bấm hai số ngày và hai số tháng ạ.
call_keys_date_month_first: Anh/chị có thể bấm hai số tháng và hai số ngày ạ.
call_skip: Bỏ qua
call_no_name: Chưa có tên
call_unnamed: Khách {{digits}}
spoken_button_for_self: Cho anh/chị
spoken_button_for_child: Cho bé
spoken_button_for_other: Cho người lớn khác
spoken_button_change_nothing: Để sau

spoken_format_short_day: EEEE, dd/MM
spoken_format_weekday: EEEE
spoken_ask_service: Anh/chị muốn đặt dịch vụ nào ạ?
spoken_ask_category: Anh/chị muốn đặt dịch vụ nào ạ?
spoken_ask_patient_name: Anh/chị cho em xin họ tên ạ.
spoken_ask_guardian_name: Bé cần có cha mẹ hoặc người giám hộ đi cùng. Anh/chị cho em xin tên người đi cùng bé ạ.
spoken_ask_birth_date: Anh/chị cho em xin ngày tháng năm sinh ạ.
spoken_ask_birth_date_other: Anh/chị cho em xin ngày tháng năm sinh của người đến khám ạ.
spoken_choice_line: "{{service}}."
spoken_button_more: Lựa chọn khác
spoken_wish_heard: ""
call_time: "{{time}} {{day}} với {{doctor}}"
call_times_alike: "{{time}} hoặc {{other_time}} {{day}}, với {{doctor}}"
call_times_same_day: "{{time}} {{day}} với {{doctor}}, hoặc {{other_time}} với {{other_doctor}}"
call_times_same_doctor: "{{time}} {{day}}, hoặc {{other_time}} {{other_day}}, với {{doctor}}"
call_doctor_at_branch: "{{doctor}} tại {{branch}}"
spoken_offer: Để em xem ạ. Em còn {{times}}. {{question}}
spoken_offer_move: Em có thể dời sang {{times}}. {{question}}
spoken_offer_again: Em còn {{times}}. {{question}}
spoken_offer_nearest: Tiếc là lúc đó không còn chỗ ạ. Gần nhất em có {{times}}. {{question}}
spoken_time_noted: Dạ vâng. {{time}} {{day}} ạ.
spoken_read_back_booking: |
  Em xin đọc lại ạ. {{service}} cho {{patient_name}}, lúc {{time}} {{day}}, với {{doctor}}, tại {{address}}.
  {{details}}
  Chi phí: {{price}}.
  {{extra_costs}}
  Em đặt lịch này nhé?
spoken_read_back_move: Em xin đọc lại ạ. Lịch của {{patient_name}} dời từ {{old_time}} {{old_day}}, sang {{time}} {{day}}, với {{doctor}}, tại {{address}}. Em dời như vậy nhé?
spoken_read_back_cancel: Em thấy lịch {{service}} của {{patient_name}}, lúc {{time}} {{day}}, với {{doctor}}. Anh/chị muốn hủy lịch này phải không ạ?
spoken_read_back_again: Anh/chị nghe em đọc hết trước nhé.
spoken_read_back_button: Anh/chị chỉ cần nói “đồng ý”, hoặc bấm phím 1 ạ.
spoken_read_back_unsure: Anh/chị chưa đồng ý thì em chưa thay đổi gì ạ. Cần sửa chỗ nào, anh/chị cứ nói.
read_back_not_heard: Em xin lỗi, đường truyền không rõ. Anh/chị đồng ý phải không ạ?
spoken_booked: |
  Dạ, em đã đặt lịch xong. Hẹn gặp anh/chị lúc {{time}} {{day}} ạ.
  Mã lịch hẹn là {{booking_id}}.
spoken_after_booking: "{{after_booking}} {{preparation}}"
spoken_moved: |
  Dạ, em đã dời lịch xong. Hẹn gặp anh/chị lúc {{time}} {{day}} ạ.
  Mã lịch hẹn mới là {{booking_id}}.
spoken_session_booked: "• {{time}} {{day}}"
spoken_session_line: "• {{time}} {{day}}"
spoken_your_visit: Em thấy lịch {{service}} của {{patient_name}}, lúc {{time}} {{day}}, với {{doctor}}, tại {{address}} ạ. Mã lịch hẹn là {{booking_id}}.
spoken_visit_line: "{{service}} của {{patient_name}}, lúc {{time}} {{day}}, với {{doctor}}."
spoken_which_visit: |
  Em thấy có mấy lịch hẹn ạ.
  {{visits}}
  Anh/chị nói đến lịch nào ạ?
spoken_no_visits: Em không thấy lịch hẹn sắp tới nào. Để lễ tân tra giúp, anh/chị bấm phím 0 ạ.
spoken_late_no_visit: Em không thấy lịch hôm nay, nên đã báo lại cho lễ tân ạ.
spoken_late_noted: Em cảm ơn, em đã báo lễ tân ạ.
spoken_booking_unknown: Hệ thống lịch chưa phản hồi, nên em chưa biết {{time}} {{day}} đã giữ được chưa. Lễ tân sẽ gọi lại để xác nhận ạ.
spoken_cancel_unknown: Hệ thống lịch chưa phản hồi, nên em chưa xác nhận được việc hủy lịch {{day}}. Lễ tân sẽ gọi lại để xác nhận ạ.
spoken_unsettled_withdrawing: Em đã ngừng hủy. Có thể lịch đã bị hủy rồi, nên lễ tân sẽ gọi lại cho anh/chị ạ.
spoken_approval_requested: Em đã gửi yêu cầu {{time}} {{day}} cho lễ tân và đang giữ giờ này. Đây chưa phải lịch chính thức. Lễ tân sẽ gọi lại để xác nhận ạ.
spoken_price_categories: Phòng khám có nhiều dịch vụ, anh/chị cho em biết mình cần dịch vụ nào ạ.
spoken_more_services: Còn các dịch vụ khác nữa. Anh/chị cần dịch vụ nào ạ?
spoken_no_answer: Việc này em chưa rõ ạ. Để hỏi lễ tân, anh/chị bấm phím 0.
spoken_no_price: Em không thấy dịch vụ đó trong bảng giá. Để hỏi lễ tân, anh/chị bấm phím 0 ạ.

call_ask_birth_date: Để tìm lịch hẹn, anh/chị cho em xin ngày tháng năm sinh của người khám ạ.
call_wrong_birth_date: Em xin lỗi, ngày đó không khớp với hồ sơ ạ.
call_ask_birth_date_again: Anh/chị cho em xin lại ngày sinh ạ.
handoff_caller_unknown: Em xin lỗi, em chưa xác minh được người gọi, nên việc này cần lễ tân hỗ trợ ạ.
handoff_data_request: Yêu cầu về dữ liệu của anh/chị do lễ tân xử lý ạ.

spoken_emergency: Đây có thể là trường hợp cấp cứu. Anh/chị hãy cúp máy và gọi {{emergency_number}} ngay. Em đã báo nhân viên phòng khám.
spoken_emergency_self_harm: Em rất tiếc vì anh/chị đang phải trải qua chuyện này. Anh/chị hãy cúp máy, gọi {{emergency_number}} ngay, và nhờ ai đó ở bên cạnh. Em đã báo nhân viên phòng khám.
call_emergency_again: Anh/chị hãy cúp máy và gọi {{emergency_number}} ngay ạ.
call_emergency_transfer: Nếu anh/chị giữ máy, em sẽ nối máy với nhân viên phòng khám.
spoken_alarm_possible: Nếu cần cấp cứu, anh/chị hãy cúp máy và gọi {{emergency_number}} ngay.
spoken_urgent: Việc này không nên chờ đến lịch khám thường. Nếu nặng hơn, anh/chị cúp máy và gọi {{emergency_number}} ạ.
spoken_urgent_closed: Việc này không nên chờ đến lịch khám thường. {{out_of_hours}} Nếu nặng hơn, anh/chị cúp máy và gọi {{emergency_number}} ạ.

spoken_handoff_asked_for_person: Dạ vâng.
spoken_handoff_angry: Em rất xin lỗi về việc này.
spoken_handoff_nurse: Việc này cần hỏi điều dưỡng ạ. Nếu cần cấp cứu, anh/chị cúp máy và gọi {{emergency_number}}.
spoken_handoff_not_understood: Em xin lỗi, em vẫn chưa hiểu ý anh/chị.
spoken_handoff_offers_refused: Tiếc là các giờ đó không phù hợp. Lễ tân sẽ cùng anh/chị tìm giờ khác ạ.
spoken_handoff_too_many_switches: Để tránh nhầm lẫn, lễ tân sẽ hỗ trợ anh/chị tiếp ạ.
spoken_handoff_stuck: Em xin lỗi, em không làm tiếp được việc này.
spoken_handoff_error: Em xin lỗi, hệ thống đang gặp sự cố. Nếu cần cấp cứu, anh/chị cúp máy và gọi {{emergency_number}} ạ.
spoken_handoff_late_change: Đã sát giờ khám nên em không đổi được, lịch hẹn vẫn giữ nguyên ạ.
spoken_handoff_paused: Hiện em chưa đặt được lịch này ạ.
spoken_handoff_all: Hiện lễ tân trực tiếp nghe tất cả cuộc gọi ạ.
spoken_handoff_flow: Việc này lễ tân sẽ hỗ trợ anh/chị ạ.
spoken_crm_down: Em xin lỗi, hiện em không mở được lịch khám.
spoken_crm_down_no_phone: Em xin lỗi, hiện em không mở được lịch khám.
spoken_rule_max_open: Số điện thoại này đã có đủ số lịch em được phép đặt ạ.
spoken_course_over_the_limit: Liệu trình này nhiều buổi hơn số em được phép đặt, nên em chưa đặt gì ạ.
spoken_campaign_staff_will_change: Em không tự đổi được lịch này, nên đã nhờ lễ tân. Hiện lịch vẫn giữ nguyên ạ.
spoken_staff_soon: Lễ tân sẽ sớm gọi lại cho anh/chị ạ.
spoken_staff_back: Khi phòng khám mở cửa, lễ tân sẽ gọi lại cho anh/chị ạ.
call_transferring: Em xin nối máy, anh/chị giữ máy giúp em ạ.
call_nobody_free: Tiếc là hiện chưa có ai nghe máy được ạ.
call_closed: Hiện phòng khám đã đóng cửa, và mở lại lúc {{time}} {{day}} ạ.
call_ask_message: Em sẽ ghi lời nhắn để lễ tân gọi lại. Anh/chị tên gì và cần việc gì ạ?
call_anything_to_add: Em ghi lại rồi ạ. Anh/chị có nhắn thêm gì không?
call_go_on: Dạ, em nghe ạ.
call_message_taken: Em sẽ chuyển lời ạ.
call_number_noted: Số của anh/chị là {{phone}}.
call_no_number: Em chưa có số của anh/chị, nên anh/chị gọi lại trong giờ làm việc giúp em ạ.

call_greeting_outgoing: Em chào anh/chị, em là trợ lý tự động của {{clinic}}.
call_ask_for: Có phải anh/chị {{name}} đang nghe máy không ạ?
call_ask_for_anyone: Có phải anh/chị đã để lại số này cho phòng khám không ạ?
call_will_wait: Dạ vâng, em chờ ạ.
call_not_in: Em cảm ơn. Nhờ anh/chị nhắn giúp là gọi lại cho {{clinic}} theo số {{clinic_phone}} ạ. Em chào anh/chị.
call_machine_message: Em chào anh/chị, em là trợ lý tự động của {{clinic}}. Anh/chị vui lòng gọi lại số {{clinic_phone}}. Em cảm ơn ạ.
call_nothing_to_say: Em xin lỗi đã làm phiền, việc này đã xong rồi ạ. Em chào anh/chị.
spoken_campaign_hello_new: Em cảm ơn ạ.
spoken_campaign_hello_named: Em cảm ơn ạ.
spoken_campaign_hello: Em cảm ơn ạ.
spoken_campaign_yearly_check: "{{hello}} Đã đến lúc khám định kỳ hằng năm ạ. Nếu không muốn nhận cuộc gọi như thế này, anh/chị nói “đừng gọi nữa”."
spoken_campaign_not_now: Dạ vâng.
spoken_reminder: |
  Em cảm ơn ạ. Em gọi để nhắc lịch hẹn của {{patient_name}}, lúc {{time}} {{day}}, với {{doctor}}, tại {{address}}.
  {{preparation}}
call_words_speaking: tôi đây|em đây|chị đây|anh đây|mình đây|tôi nghe|đúng rồi|phải rồi
call_words_wait: chờ chút|chờ một chút|đợi chút|đợi một chút|chờ tí|đợi tí|để tôi gọi|giữ máy
call_words_line: nói chậm|chậm lại|nói to|nói lớn|nghe không rõ|không nghe rõ|nghe rõ không|sóng yếu|còn đó không
call_words_not_in: không có nhà|không có ở đây|đi vắng|đi làm|chồng|vợ|người nhà
call_words_done: vậy thôi|thế thôi|hết rồi|không cần gì|không có gì|vậy được rồi|xong rồi
call_words_stop: đừng gọi nữa|đừng gọi cho tôi|đừng gọi lại|không gọi nữa|ngừng gọi
call_words_time_1: giờ thứ nhất|giờ đầu tiên
call_words_time_2: giờ thứ hai
call_words_filler: ạ nhé nha đi chọn
