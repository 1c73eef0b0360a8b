# Model-written and model-labelled, after the weights and the word lists were settled.
# Only for measuring: mend nothing to fit these.
demo:
  contacts/accessibility:
    - Is there a ramp?
    - I'm on crutches - will I manage?
    - Are pets allowed inside?
  contacts/getting-here:
    - Can I walk it from the train?
    - What does the building look like so I can spot it?
  contacts/parking:
    - hiya is there parking on site
    - I'm cycling over - is there a rack?
  contacts/waiting-room:
    - Is there a loo I can use?
    - Can I nurse my baby there?
    - have you got toys for kids
  doctors/chaperones:
    - I don't want to be examined alone with the doctor
    - Is my carer allowed in the room?
  doctors/choosing:
    - Do you have a lady doctor?
    - I didn't get on with my last doctor. Can I swap?
  doctors/interpreters:
    - Can you arrange a translator?
  doctors/qualifications:
    - Are the doctors properly qualified?
    - Who inspects you?
  policies/cancellation:
    - What's your cancellation policy?
    - I missed yesterday's appointment. Do I owe anything?
    - How late can I be and still be seen?
  policies/complaints:
    - Where can I leave a review?
    - How long does a refund take?
  policies/insurance:
    - I'm with AXA - do you bill them?
    - Are you private or NHS?
  policies/payment:
    - Is Apple Pay ok?
    - Do you need a deposit?
    - I'm 70. Is it cheaper for pensioners?
    - can i get a reciept
  policies/privacy:
    - Will you tell my parents?
    - I'd like to see my medical records
  policies/walk-ins:
    - Do you accept walk ins?
    - Can I make an appointment for a friend?
  preparation/child:
    - What do I bring for my little girl?
    - He's autistic and hates noise. Is there a quiet room?
  preparation/first-visit:
    - Do I need to fast?
    - Are there forms to fill in?
    - How do I prepare for my check up?
  preparation/skin-check:
    - Should I remove my nail polish?
    - Do I get a gown?
  services/blood-tests:
    - Can I have bloods taken there?
    - When will my results be ready?
  services/check-up:
    - How long is an appointment?
    - Are blood tests included in the check-up?
  services/children:
    - Is there a minimum age?
    - Does a parent have to be there?
  services/letters:
    - Can I get a sick note for school?
    - I need a medical form signed for a marathon
  services/prescriptions:
    - Can I get a repeat prescription?
    - Where do I pick up my medication?
  services/referrals:
    - Can you refer me to a cardiologist?
    - do you have an xray machine
  services/remote-visits:
    - Do you do phone appointments?
    - Do you make house calls?
  services/skin-check:
    - What happens during a skin check?
    - Do you do biopsies?
  services/vaccinations:
    - Can I get travel vaccinations?
    - Will I get proof of my jab?
  none:
    - Do you do acupuncture?
    - Is there a cafe next door?
    - Can I pay in bitcoin for a gym membership?
    - Do you fit contact lenses?
    - How do I apply for a job?
    - Do you have a prayer room?
    - Can you remove a tattoo?
    - Is there a midwife?
    - When was the clinic founded?
    - Are you on Instagram?
    - Do you offer massage?
    - Can I store my suitcase there?
    - How much is a vasectomy?
    - Do you do paternity tests?
    - Can I charge my phone?
    - Do you rent out rooms?
    - Is paracetamol safe with alcohol?
    - Do you have a dietitian?
    - Can you recommend a good restaurant?
    - Do you have CCTV?
    - Can I return my old inhalers to you?
    - Do you run antenatal classes?
    - What's the capital of Peru?
    - Can I borrow a wheelchair for a month?
    - Do you do ear syringing?
    - Is the road closed for the marathon?
ent-ru:
  contacts/accessibility:
    - С детской коляской пустите?
    - Пандус имеется?
    - Я с собакой-поводырём
  contacts/getting-here:
    - Как до вас доехать?
    - Вход с улицы или со двора?
  contacts/parking:
    - Парковка платная?
    - приеду на авто - где встать?
  contacts/waiting-room:
    - Сменку надо?
    - Есть где перепеленать малыша?
    - воды попить у вас можно
  doctors/choosing:
    - Можно самому выбрать доктора?
    - Нужно второе мнение по операции
  doctors/languages:
    - Иностранцев принимаете?
    - Можно прийти с переводчиком?
  doctors/qualifications:
    - Врачи у вас опытные?
    - Где посмотреть дипломы?
  policies/cancellation:
    - За сколько можно отменить запись?
    - Без записи примете?
    - Если задержусь в пробке меня примут?
  policies/feedback:
    - Хочу оставить отзыв
    - Оплатил а услугу не оказали - деньги вернут?
  policies/insurance:
    - Можно бесплатно по полису?
    - Нужно гарантийное письмо от страховой?
  policies/payment:
    - Наличкой можно?
    - по qr коду оплата есть
    - Платить до или после приёма?
    - Рассрочку даёте?
  policies/privacy:
    - Вы передаёте мои данные кому-то?
    - Нужна копия медкарты
  policies/tax-deduction:
    - Что нужно для налогового вычета?
  preparation/child:
    - Свидетельство о рождении брать?
    - Сын плачет у врачей - что делать?
  preparation/endoscopy:
    - Нужна подготовка к эндоскопии?
    - За сколько часов не есть до эндоскопии?
  preparation/swabs:
    - Можно пить воду перед мазком?
    - Как правильно сдать мазок из зева?
  preparation/visit:
    - Старые снимки приносить?
    - Надо приходить заранее?
    - Надо как-то готовиться к визиту?
  services/certificates:
    - Откроете больничный лист?
    - справку в садик дадите
    - Аптека у вас есть?
  services/children:
    - С какого возраста берёте детей?
    - Ребёнка приведёт няня - так можно?
  services/endoscopy:
    - Сколько по времени эндоскопия?
    - Как проходит эндоскопия носа?
    - Видео с эндоскопа отдаёте?
  services/hearing:
    - Тимпанометрия есть?
    - Продаёте слуховые аппараты?
  services/primary-visit:
    - Что врач делает на первом приёме?
    - Без направления можно?
  services/procedures:
    - Серную пробку промоете?
    - Тонзиллор есть?
  services/remote-visits:
    - Врач может приехать домой?
    - Есть онлайн приём?
  services/repeat-visit:
    - Когда приём считается повторным?
  services/surgery-and-imaging:
    - КТ делаете?
    - Гланды вырезаете?
    - Стационар есть?
  services/tests:
    - Какие анализы у вас берут?
    - Сколько ждать результат мазка?
  none:
    - Невролог принимает?
    - Есть кафе поблизости?
    - УЗИ щитовидки делаете?
    - Как устроиться к вам на работу?
    - Есть инстаграм?
    - В каком году открылась клиника?
    - Татуировки сводите?
    - Можно оставить чемодан?
    - Сколько стоит ринопластика?
    - Телефон зарядить можно?
    - Тест ДНК делаете?
    - Кабинет в аренду сдаёте?
    - Можно ли антибиотики с алкоголем?
    - Психолог есть?
    - Посоветуйте ресторан
    - Камеры наблюдения у вас стоят?
    - Ингалятор напрокат даёте?
    - Столица Перу?
    - Беруши на заказ делаете?
    - Уроки вокала проводите?
    - Есть бонусная программа?
    - Гомеопатией лечите?
    - Медкнижку оформляете?
    - Кондиционер в кабинете есть?
    - Сколько стоит вызов сантехника?
    - Очки подбираете?
derma-vi:
  contacts/duong-di:
    - Gần đó có trạm xe buýt không?
    - Bảng hiệu màu gì em?
  contacts/gui-xe:
    - Xe hơi gửi ở đâu?
    - co ai giu xe khong
  contacts/tien-ich:
    - Có thang máy không?
    - toilet ở đâu
    - Mang mèo vào được không?
  doctors/chon-bac-si:
    - Mình tự chọn bác sĩ được không?
    - co bac si nam khong
  doctors/chuyen-mon:
    - Bác sĩ có kinh nghiệm không?
    - Có được Sở Y tế cấp phép không?
  doctors/ngon-ngu:
    - Có nhận khách Tây không?
    - Có phiên dịch không em?
  policies/bao-hiem:
    - Thẻ bảo hiểm y tế xài được không?
    - Bảo hiểm công ty có thanh toán lại được không?
  policies/bao-mat:
    - Thông tin của em có bị lộ không?
    - Cho xin giấy xác nhận để nộp cho trường
  policies/doi-huy-lich:
    - Dời lịch có tính phí không?
    - Kẹt xe tới muộn thì sao?
    - Quên đi khám có bị phạt không?
  policies/gop-y:
    - Chị muốn khiếu nại
    - Đóng tiền rồi mà không làm có lấy lại được không?
  policies/thanh-toan:
    - Trả bằng momo được không?
    - thanh toan tien mat dc ko
    - Công ty chị cần hóa đơn VAT
    - Khám xong mới trả tiền hả em?
  policies/uu-dai:
    - Học sinh có ưu đãi gì không?
    - co voucher khong
  preparation/soi-da:
    - Đi soi da có được makeup không?
    - Soi da phải để mặt mộc hả?
  preparation/tri-mun:
    - Đang cho con bú có khám được không?
    - Đi trị mụn cần chuẩn bị gì?
  preparation/truoc-khi-kham:
    - Cần đem giấy tờ gì không?
    - Ăn no rồi đi khám được không?
    - Có cần tới sớm không?
  services/kham-da-lieu:
    - Bên em có khám nấm móng không?
    - Một lần khám gồm những gì?
    - kham co lau khong
  services/kham-tu-xa:
    - Khám qua video call được không?
    - Có khám tận nhà không?
  services/soi-da:
    - Soi da làm như thế nào?
    - Soi da có rát không?
  services/tai-kham:
    - Đặt lịch tái khám sao em?
  services/tham-my:
    - Có xóa hình xăm không?
    - co tiem botox ko
    - Có nâng mũi thẩm mỹ không?
  services/thuoc:
    - Cầm đơn ra ngoài mua được không?
    - Gửi thuốc về nhà cho chị được không?
  services/tre-em:
    - Có khám cho trẻ sơ sinh không?
    - Học sinh lớp 10 có cần ba mẹ đi cùng không?
  services/tri-mun:
    - Lấy mụn có thốn không?
    - Một liệu trình mấy buổi?
    - Dụng cụ nặn mụn có vô trùng không?
  services/xet-nghiem:
    - Có xét nghiệm máu không?
    - Kết quả có gửi qua email không?
  none:
    - Có khám tim mạch không?
    - Gần đó có quán cà phê không?
    - Có siêu âm thai không?
    - Nộp hồ sơ xin việc ở đâu?
    - Có fanpage không em?
    - Phòng khám mở từ năm nào?
    - Có phun môi không?
    - Gửi vali được không?
    - Niềng răng bao nhiêu?
    - Cho sạc điện thoại nhờ được không?
    - Có xét nghiệm ADN không?
    - Có cho thuê mặt bằng không?
    - Uống kháng sinh có nhậu được không?
    - Có bác sĩ tâm lý không?
    - Có camera không?
    - Thủ đô Peru là gì?
    - Có tích điểm thành viên không?
    - co cat toc khong
    - Có xông hơi không?
    - Có khám sức khỏe lái xe không?
    - Có bán thuốc nam không?
    - Có nhượng quyền không?
    - Giá vàng hôm nay bao nhiêu?
    - Có hút mỡ không?
    - Có đo mắt kính không?
    - Có lớp học trang điểm không?
