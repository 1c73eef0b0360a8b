# Model-written and model-labelled questions to the sample wikis, under the pages that answer them.
# The weights in bot/dialogue/retrieval/scoring.py are fitted to these, and search.yaml was mended with them.
demo:
  contacts/accessibility:
    - My dad uses a walking frame - are there any steps?
    - can i bring my guide dog
    - Will a double buggy fit through?
    - I wear hearing aids. Is reception set up for that?
  contacts/getting-here:
    - which bus goes to you
    - How far are you from the station?
    - I'm outside and can't find the door
  contacts/parking:
    - Is there somewhere to leave the car?
    - do i have to pay for parking
    - Where can I chain up my bike?
    - any blue badge bays?
  contacts/waiting-room:
    - whats the wifi password
    - Can I get a coffee while I wait?
    - Is there anything to keep my toddler busy while we wait?
    - somewhere to change a nappy?
  doctors/chaperones:
    - Could a nurse be in the room during the examination?
    - Can my husband come in with me?
  doctors/choosing:
    - I'd rather be seen by a woman
    - Can I stick with the same GP every time?
    - Another doctor diagnosed me and I want a second opinion
  doctors/interpreters:
    - My mother only speaks Polish. Can you help?
    - do you have sign language
  doctors/qualifications:
    - How experienced are your GPs?
    - Are you CQC registered?
  policies/cancellation:
    - Will I be charged if I cancel last minute?
    - what happens if i dont show up
    - What if I'm 5 minutes late?
    - how much notice do you need for a cancelation
  policies/complaints:
    - I want to know how to complain
    - You took the money twice. How do I get it back?
  policies/insurance:
    - Do you take Bupa?
    - Is it free on the NHS?
    - Can I claim this on my work health plan?
  policies/payment:
    - can i pay by card
    - Do you take cheques?
    - Do I pay before or after?
    - any student discount?
    - Could I have an invoice for my company?
  policies/privacy:
    - Will my boss find out about the visit?
    - How do I get a copy of my notes?
  policies/walk-ins:
    - Can I just turn up?
    - Is it ok to book on behalf of my mum?
  preparation/child:
    - Do I need the red book?
    - My son is terrified of doctors
  preparation/first-visit:
    - What should I bring?
    - Can I have breakfast beforehand?
    - how early should i get there
    - Do I need ID?
  preparation/skin-check:
    - Do I have to take my clothes off for the mole check?
    - Is it ok to have fake tan on?
  services/blood-tests:
    - How long do blood results take?
    - Can you do a urine test?
    - will you text me my results here
  services/check-up:
    - What does the check-up cover?
    - Will they take my blood pressure?
  services/children:
    - Do you see newborns?
    - Can his grandma bring him?
    - My daughter is 16. Can she come alone?
  services/letters:
    - I need a note for work
    - Can you sign a fit to fly letter?
  services/prescriptions:
    - Can I get a refill of my tablets?
    - Is there a chemist on site?
    - Can your doctors prescibe?
  services/referrals:
    - Do I need a letter from my GP first?
    - Do you do ultrasounds?
    - Do I have to be registered with you?
  services/remote-visits:
    - Can the doctor come to my house?
    - Could we do it over Zoom?
  services/skin-check:
    - Is the mole check painful?
    - Can you cut a mole off?
    - What's a dermatoscope?
  services/vaccinations:
    - Do you do flu jabs?
    - I'm going to Kenya and need shots
  none:
    - How much is a hair transplant?
    - Do you have a dentist?
    - Is there a charger for electric cars?
    - Are you hiring receptionists?
    - Do you do physiotherapy?
    - Can I buy a gift voucher?
    - Is there a hotel nearby?
    - Do you have an app?
    - Who owns the clinic?
    - Can I smoke outside?
    - Do you offer IVF?
    - Do I have to wear a mask?
    - Can you pierce my ears?
    - Is there a cash machine nearby?
    - Do you do eye tests?
    - Can I donate blood?
    - What's the weather like tomorrow?
    - Do you sell glasses?
    - Can I film the appointment?
    - I left my umbrella there yesterday
    - Do you have a loyalty scheme?
    - Can you send an ambulance to pick me up?
    - How much is botox?
    - Do you offer counselling?
    - Can students do work experience with you?
    - What dose of ibuprofen for a child?
    - Is the building air conditioned?
    - Do you do weight loss injections?
    - What football team does the doctor support?
    - Can I get my teeth whitened?
    - Do you treat dogs?
    - how do I renew my passport
ent-ru:
  contacts/accessibility:
    - Мама на инвалидной коляске — заедем?
    - можно с собачкой прийти?
    - У вас много ступенек?
  contacts/getting-here:
    - далеко от метро идти?
    - Какой автобус до вас ходит?
    - не могу найти вход
    - На каком вы этаже?
  contacts/parking:
    - где припарковаться
    - Машину есть где поставить?
    - Как заехать за шлагбаум?
  contacts/waiting-room:
    - Бахилы свои брать?
    - вайфай есть?
    - Чем занять ребёнка пока ждём?
    - где можно раздеться и оставить пальто
  doctors/choosing:
    - Могу я перейти к другому врачу?
    - Хочу перепроверить диагноз из поликлиники
  doctors/languages:
    - Я гражданин Узбекистана — примете?
    - Врач говорит по-английски?
    - без московской прописки можно?
  doctors/qualifications:
    - Какой стаж у врачей?
    - лицензия у вас есть?
  policies/cancellation:
    - Есть штраф за отмену?
    - а если я опоздаю минут на пять?
    - Можно в порядке живой очереди?
    - Что будет если не приду?
  policies/feedback:
    - Куда написать жалобу?
    - Как вернуть деньги?
  policies/insurance:
    - По ОМС принимаете?
    - У меня страховка от работы — подойдёт?
    - работаете с дмс
  policies/payment:
    - Картой можно оплатить?
    - Есть скидки пенсионерам?
    - нужно ли вносить предоплату
    - Можно заплатить частями?
    - у нас трое детей есть льготы?
  policies/privacy:
    - Муж не узнает о визите?
    - Как получить выписку из карты?
  policies/tax-deduction:
    - Дадите справку для налоговой?
    - как вернуть 13 процентов
  preparation/child:
    - Какие документы нужны на ребёнка?
    - Дочка очень боится врачей
  preparation/endoscopy:
    - Можно кушать перед эндоскопией?
    - как готовиться к эндаскопии
  preparation/swabs:
    - Зубы чистить перед мазком можно?
    - мазок сдавать натощак?
  preparation/visit:
    - как подготовиться к приёму лора?
    - Что взять с собой?
    - Паспорт нужен?
    - за сколько надо подойти
  services/certificates:
    - Больничный даёте?
    - Нужна справка в бассейн
    - Рецепт выпишете?
  services/children:
    - Грудничков смотрите?
    - Может ли бабушка привести внука?
    - Сыну 15 — может прийти один?
  services/endoscopy:
    - Эндоскопия это больно?
    - Что такое эндоскопия?
    - эндоскопию под наркозом делают?
    - Можно получить запись осмотра на флешку?
  services/hearing:
    - Слух проверяете?
    - аудиограмму можно сделать
    - Слуховой аппарат подберёте?
  services/primary-visit:
    - Что входит в первичный приём?
    - Нужно направление от терапевта?
    - Долго идёт приём?
  services/procedures:
    - Пробки из ушей убираете?
    - кукушку делаете?
    - Можно промыть гланды?
  services/remote-visits:
    - Можно вызвать лора на дом?
    - по видеосвязи консультируете?
  services/repeat-visit:
    - Чем повторный приём отличается от первичного?
  services/surgery-and-imaging:
    - Аденоиды удаляете?
    - Можно у вас сделать снимок пазух?
    - Перегородку исправляете?
  services/tests:
    - Когда будет готов посев?
    - Кровь у вас сдать можно?
    - результаты пришлёте на почту?
  none:
    - сколько стоит пересадка волос?
    - У вас есть стоматолог?
    - Вакансии есть?
    - Прививку от гриппа делаете?
    - Уши прокалываете?
    - Есть подарочные сертификаты?
    - Маску надевать обязательно?
    - Есть ли рядом гостиница?
    - У вас есть приложение?
    - Кто владелец клиники?
    - Логопед у вас принимает?
    - Можно сделать ЭКГ?
    - Какая завтра погода?
    - Я забыла у вас зонт
    - Массаж делаете?
    - Зрение проверяете?
    - Есть соляная пещера?
    - Можно ли курить во дворе?
    - Какие капли лучше от насморка?
    - Сколько стоит МРТ колена у соседей?
    - Есть ли филиал в Казани?
    - Банкомат рядом есть?
    - Берёте студентов на практику?
    - Гинеколог есть?
    - сколько стоит чистка зубов
    - Можно зарядить электромобиль?
    - Как оформить загранпаспорт?
    - Лечите ли вы кошек?
    - Иглоукалывание есть?
    - Можно заказать у вас такси?
    - Капельницы ставите?
    - Врач женат?
derma-vi:
  contacts/duong-di:
    - đi xe buýt tới được không em
    - Phòng khám ở trong hẻm hay mặt tiền?
    - tu ga metro di bo xa ko
  contacts/gui-xe:
    - Có chỗ để xe máy không?
    - đi ô tô thì đậu ở đâu
    - gui xe co mat tien khong
  contacts/tien-ich:
    - Có wifi không em?
    - Mẹ chị ngồi xe lăn vào được không?
    - Cho chồng vào cùng được không?
    - dắt cún theo được ko
  doctors/chon-bac-si:
    - Chị muốn bác sĩ nữ khám được không?
    - Lần sau đổi bác sĩ khác được không?
    - khám vùng kín có kín đáo không
  doctors/chuyen-mon:
    - Bác sĩ làm nghề lâu chưa?
    - phong kham co giay phep khong
  doctors/ngon-ngu:
    - Bạn mình người Hàn khám được không?
    - Bác sĩ biết tiếng Anh không?
  policies/bao-hiem:
    - Có nhận BHYT không?
    - Chị có bảo hiểm Bảo Việt dùng được không?
    - co dung bao hiem dc ko
  policies/bao-mat:
    - Hình của chị có bị đăng lên Facebook không?
    - Xin lại hồ sơ bệnh án thế nào?
    - Có cấp giấy để xin nghỉ làm không?
  policies/doi-huy-lich:
    - Hủy lịch có mất tiền không?
    - lỡ tới trễ 5 phút có sao không
    - Không hẹn trước ghé luôn được không?
  policies/gop-y:
    - Muốn phản ánh thái độ nhân viên thì làm sao?
    - Mua kem rồi trả lại được không?
    - có hoàn tiền không
  policies/thanh-toan:
    - Quẹt thẻ được không?
    - chuyen khoan duoc khong em
    - Có cần cọc trước không?
    - Có xuất hóa đơn đỏ không?
    - có trả góp ko
  policies/uu-dai:
    - Sinh viên có được giảm không?
    - đang có chương trình khuyến mãi gì không
  preparation/soi-da:
    - Soi da có cần tẩy trang không?
    - Bôi kem chống nắng rồi soi da được không?
  preparation/tri-mun:
    - Đang bầu có trị mụn được không?
    - Trước khi nặn mụn cần lưu ý gì?
  preparation/truoc-khi-kham:
    - Đi khám cần mang gì?
    - Có phải nhịn ăn sáng không?
    - nen toi som may phut
    - Có cần CCCD không?
  services/kham-da-lieu:
    - Khám mất bao lâu?
    - Bên em có khám rụng tóc không?
    - Phí khám gồm thuốc chưa?
    - có chữa vảy nến không
  services/kham-tu-xa:
    - Gửi hình cho bác sĩ xem được không?
    - Bác sĩ có tới nhà khám không?
    - co tu van online ko
  services/soi-da:
    - Soi da là gì vậy em?
    - soi da co dau khong
    - Soi da biết được những gì?
  services/tai-kham:
    - Tái khám cần mang gì?
    - Khi nào chị phải khám lại?
  services/tham-my:
    - Có bắn laser không?
    - Bên em tẩy nốt ruồi không?
    - có tiêm môi filler không
  services/thuoc:
    - Có ship thuốc không?
    - Có bắt buộc mua thuốc ở phòng khám không?
    - bên em có bán serum không
  services/tre-em:
    - Bé 6 tháng khám được không?
    - Em 16 tuổi đi một mình được không?
  services/tri-mun:
    - Nặn mụn có đau lắm không?
    - Trị mụn phải đi mấy lần?
    - Quy trình trị mụn ra sao?
    - có phải mua gói không
  services/xet-nghiem:
    - Có test dị ứng không?
    - Bao lâu có kết quả xét nghiệm máu?
  none:
    - Cấy tóc giá bao nhiêu?
    - Có khám răng không?
    - Bên em có tuyển nhân viên không?
    - Có gội đầu dưỡng sinh không?
    - Có chi nhánh ở Hà Nội không?
    - Gần đó có khách sạn không?
    - Có phải đeo khẩu trang không?
    - Có làm nail không?
    - Chủ phòng khám là ai?
    - Mai trời có mưa không?
    - Chị để quên cái dù ở đó
    - Có bán thẻ quà tặng không?
    - Có khám mắt không?
    - Có tiêm phòng cúm không?
    - Có xỏ lỗ tai không?
    - Có tắm trắng không?
    - Có app đặt lịch không?
    - Có chỗ sạc xe điện không?
    - Hút thuốc ở đâu được?
    - Gần đó có quán cơm nào ngon?
    - Có massage không?
    - co kham phu khoa khong
    - Có dạy nghề spa không?
    - Bác sĩ có gia đình chưa?
    - Có xe đưa đón không?
    - Nối mi bao nhiêu tiền?
    - Làm hộ chiếu ở đâu?
    - Có châm cứu không?
    - co giam can khong
    - Có phòng nằm lại qua đêm không?
    - Có truyền nước không?
    - Ăn gì cho đẹp da?
