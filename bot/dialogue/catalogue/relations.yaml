# How the concepts of medicine.yaml bear on each other. It is model-written, and no clinician has
# read it. It serves only to find a service, and is never said as advice.

# A search for the first finds the others, and a service that names only the first serves for them.
kinds:
  joint: [knee, shoulder, hip, elbow, wrist, ankle]
  vessels: [veins, arteries]
  teeth: [wisdom_tooth, milk_tooth, caries, tooth_root, enamel]
  back: [lower_back, upper_back, back_trouble]
  skin_lesion:
    [mole, wart, skin_tag, keratosis, milia, molluscum, genital_wart, angioma, lipoma]
  ear: [earwax]
  head: [brain]
  eye: [retina, cornea]
  leg: [shins]
  face: [forehead, cheeks, chin, smile_lines, under_eye]
  hepatitis: [hepatitis_a, hepatitis_b, hepatitis_c]
  sti: [chlamydia, gonorrhoea, mycoplasma]
  worms: [pinworm]
  allergy: [hives]
  certificate: [driving, swimming, school, work, visa, weapons, resort, camp, flying]

# A service for the first takes in the others, but not the other way round.
covers:
  abdomen: [liver, gallbladder, pancreas, spleen]
  pelvis: [womb, ovaries, cervix]
  chest: [lungs]
  lungs: [chest]
  brain: [head]
  nose: [sinuses]
  sinuses: [nose]
  throat: [tonsils]
  tonsils: [throat]
  bowel: [rectum]
  thyroid: [goitre]
  vaccination: [injection]
  cleaning: [washing]
  washing: [cleaning]
  doppler: [ultrasound]

# Concepts that mean something else when they come together. An ultrasonic cleaning is no scan.
together:
  ultrasound cleaning: [cleaning]
  ultrasound scaling: [scaling]
  ultrasound washing: [washing]
  ultrasound hifu: [hifu]
  ultrasound peel: [peel]
  ultrasound body_contouring: [body_contouring]
  removal nerves teeth: [root_canal]
  removal scaling: [scaling]
  removal root_canal: [root_canal]
  removal filler: [filler_dissolving]
  filler_dissolving filler: [filler_dissolving]
  removal hair laser: [hair_removal, laser]
  implant contraception: [arm_implant]
  implant arm: [arm_implant]
  injection vaccination: [vaccination]
  scan panoramic: [panoramic]
  monitoring ecg: [holter]
  holter ecg: [holter]
  test blood_pressure eye: [tonometry]
  filling root_canal: [root_canal]
  cautery clotting: [clotting]

# What may serve for a wish that names no procedure, or one that the clinic lacks. The bot only
# asks about these: it never takes one without a yes.
suggests:
  # Tests and scans
  test diabetes: [glucose, hba1c]
  test anaemia: [blood_count, iron]
  test pregnancy: [hcg]
  test thyroid: [thyroid_test]
  test liver: [liver_test]
  test kidney: [kidney_test]
  test prostate: [psa]
  test cancer: [tumour_markers]
  test hearing: [audiometry]
  test eye: [eye_test]
  test chromosomes: [nipt, prenatal_screen]
  test sti: [sti, hiv, syphilis]
  test sore_throat: [strep, culture throat, swab throat]
  jaundice: [bilirubin]
  test infertility: [semen_test, amh]
  thrush: [flora_test]
  fibroids: [ultrasound pelvis]
  follicle_scan test: [progesterone]
  ultrasound pregnancy early: [ultrasound pregnancy]
  test gout: [uric_acid]
  test cystitis: [urine_test]
  test arthritis: [rheumatoid_factor, densitometry]
  test blood_pressure: [pressure_monitoring]
  test heart: [ecg]
  check hearing: [audiometry]
  check eye: [eye_test]
  check heart: [ecg, ultrasound heart]
  check stomach: [endoscopy stomach]
  check bowel: [endoscopy bowel]
  check lungs: [fluorography, xray chest, spirometry]
  check breast: [ultrasound breast, mammography]
  check mole: [dermoscopy]
  check vessels: [doppler]
  check veins: [doppler]
  check tubes: [tube_test]
  check liver: [liver_test, ultrasound abdomen]
  check cancer: [tumour_markers]
  cancer cervix: [smear, hpv]
  cancer bowel: [occult_blood, endoscopy bowel]
  cancer breast: [mammography, ultrasound breast]
  cancer prostate: [psa]
  cancer skin: [dermoscopy]
  fluorography: [xray chest, xray lungs]
  xray chest: [fluorography]
  xray lungs: [fluorography]
  scan lungs: [fluorography]
  xray teeth: [panoramic, tooth_xray, cbct]
  xray: [xray bones]
  panoramic: [xray teeth]
  cbct: [ct, xray teeth]
  crp: [blood_count]
  injection: [vaccination]
  mammography: [ultrasound breast]
  blood_test general: [blood_count, biochemistry]
  blood_draw: [blood_test general]
  glucose: [hba1c]
  hba1c: [glucose]
  liver_test: [biochemistry]
  kidney_test: [biochemistry]
  electrolytes: [kidney_test, biochemistry]
  esr: [blood_count]
  sexing: [nipt, ultrasound pregnancy]
  nipt: [prenatal_screen]
  prenatal_screen: [nipt, ultrasound pregnancy]
  flora_test: [swab]
  smear: [swab]
  swab: [flora_test, pcr]
  hiv: [sti]
  syphilis: [sti]
  follicle_scan: [ultrasound pelvis]
  ultrasound transvaginal: [ultrasound pelvis, ultrasound womb]
  ultrasound pelvis: [ultrasound womb, ultrasound transvaginal]
  food_intolerance: [coeliac, allergy_test]
  tb_test: [tuberculosis]
  # Eyes and ears
  glasses: [eye_test]
  eye_test: [glasses]
  tonometry: [glaucoma, eye_test]
  fundoscopy: [oct, retina]
  scan retina: [oct, fundoscopy]
  short_sight: [eye_test, glasses, vision_surgery, night_lenses]
  operation eye: [vision_surgery, cataract]
  laser eye: [vision_surgery]
  lump eyelid: [stye]
  drooping eyelid: [eyelid_surgery]
  lifting eyelid: [eyelid_surgery]
  cleaning ear: [earwax]
  washing ear: [earwax]
  # Teeth
  fitting teeth: [implant, crown, denture, bridge]
  replacement teeth: [implant, denture, bridge]
  missing_tooth: [implant, denture, bridge]
  denture: [crown, bridge, implant]
  bridge: [crown, denture]
  bite: [braces, aligners, plate]
  braces: [aligners, bite]
  aligners: [braces]
  stained_teeth: [whitening, scaling]
  chipped_tooth: [bonding, filling]
  bonding: [filling, veneer]
  caries: [filling]
  filling: [caries, bonding]
  treatment teeth: [filling, caries]
  cleaning teeth: [scaling]
  came_off crown: [repair crown]
  grinding: [mouthguard]
  gum_disease: [gum_treatment]
  treatment gums: [gum_treatment, gum_disease]
  enamel: [fluoride]
  cyst teeth: [apicectomy]
  removal wisdom_tooth: [removal teeth extended]
  # Skin and looks
  wrinkles: [botox, filler, skin_booster]
  enlargement lips: [filler lips]
  injection lips: [filler lips]
  enlargement cheeks: [filler]
  enlargement chin: [filler]
  smile_lines: [filler]
  under_eye: [filler, skin_booster]
  injection forehead: [botox]
  injection face: [botox, filler, skin_booster, mesotherapy]
  injection hair: [mesotherapy, prp]
  hair_loss: [mesotherapy hair, prp, trichoscopy]
  sweating: [botox]
  double_chin: [fat_dissolving, hifu]
  fat: [body_contouring, fat_dissolving]
  cellulite: [lpg]
  lifting face: [hifu, rf_lifting, threads]
  drooping: [hifu, rf_lifting, threads]
  rejuvenation: [ipl, skin_booster, hifu, resurfacing]
  skin_booster: [mesotherapy]
  mesotherapy: [skin_booster]
  pigmentation: [ipl, peel]
  thread_veins: [ipl, sclerotherapy, rosacea]
  rosacea: [ipl, thread_veins]
  varicose: [sclerotherapy, vein_ablation]
  scar: [resurfacing, microneedling]
  stretch_marks: [resurfacing, scar]
  acne: [cleaning face, peel]
  extraction_of_spots: [cleaning face]
  cleaning face: [extraction_of_spots]
  light_therapy: [ipl]
  ipl: [light_therapy]
  removal hair: [hair_removal]
  removal skin_lesion: [cryotherapy]
  lump: [lipoma, cyst, skin_lesion]
  cyst: [lipoma, skin_lesion]
  lipoma: [cyst, lump]
  corn: [pedicure]
  trimming nails: [pedicure]
  pedicure: [podiatry]
  ingrown_nail: [removal nails, nail_brace]
  # The rest
  sick_note: [certificate work]
  waxing: [hair_removal]
  incontinence: [pelvic_floor, incontinence]
  contraception: [coil, arm_implant]
  implant: [arm_implant]
  erosion: [cautery cervix, treatment cervix]
  drip: [intravenous, detox]
  detox: [drip]
  injection knee: [injection joint, nerve_block]
  injection back: [nerve_block]
  nerve_block: [injection steroid, injection joint]
  heel_spur: [shockwave, insoles]
  vaccination travel: [travel, yellow_fever, typhoid, hepatitis_a]
  vaccination tetanus: [combined_vaccine]
  stitches: [dressing]
  check_up driving: [driving]
  certificate: [check_up]
  antenatal_care: [pregnancy]
  paediatrics: [general_practice child]
  physiotherapy: [physio]
  physio: [physiotherapy]
  psychology: [psychiatry]
  psychiatry: [psychology]
  venereology: [sti, dermatology]
  andrology: [urology]
  audiology: [audiometry]
  midwifery: [gynaecology]
  fertility: [infertility, gynaecology]
  trichology: [hair_loss, dermatology]
  cosmetology: [dermatology]
  hepatology: [gastroenterology]
  orthodontics: [braces, aligners]
  oral_surgery: [removal teeth]
  periodontics: [gum_treatment]
  prosthodontics: [crown, denture]
  endodontics: [root_canal]
  surgery: [oral_surgery]
  orthopaedics: [prosthodontics]

# What a speciality's services are about, though their names leave it out.
organs:
  dentistry: [teeth, jaw]
  ophthalmology: [eye]
  dermatology: [skin]
  cosmetology: [face, skin]
  trichology: [hair]
  podiatry: [foot, nails]

# Specialities whose clinics do not name them in a visit, since all else on the list shows them.
self_evident: [dentistry, ophthalmology, gynaecology, ent, dermatology, podiatry]

# Actions that say much even with no object.
telling: [lifting, enlargement, draining, certificate]

# Actions that are much the same to a patient with a trouble.
cures: [treatment, removal, operation, washing, cleaning, draining, trimming]

# Actions on a thing that is already there. Who asks for a crown does not mean its removal.
undoing: [removal, repair, adjustment, replacement]

# Procedures that are a way to do something, such as to remove a mole.
methods: [laser, cryotherapy, radio_wave, cautery, anaesthesia, polishing, histology, pcr, antibodies]

# Details that make another service of it, and are never taken for granted.
settings: [at_home, remote, sedation, contrast]

# Troubles that people come to have put right. A complaint of one is offered what is named for it,
# beside the visit.
put_right: [
  earwax, wart, skin_tag, milia, ingrown_nail, corn, lipoma, abscess, stye, foreign_body, tattoo,
  caries, chipped_tooth, missing_tooth, stained_teeth, came_off, bite, grinding, wrinkles, scar,
  stretch_marks, pigmentation, thread_veins, cellulite, double_chin, sweating, frenulum,
  wisdom_tooth, dry_eye, incontinence, heel_spur,
]

# Troubles that go to whoever sees the organ where they are. A lump in a breast is no surgeon's.
by_place: [lump, cyst, polyp, swelling, nodule, foreign_body, abscess]

# Troubles that people name when they want a test. A complaint of one is offered that test too.
tested_for: [
  worms, pinworm, sti, chlamydia, gonorrhoea, mycoplasma, herpes, torch, hiv, syphilis, hepatitis,
  hepatitis_b, hepatitis_c, hpv, helicobacter, covid, dengue, lyme, tick, strep, thrush, anaemia,
  allergy, hives, coeliac, food_intolerance, dysbiosis,
]

# Procedures whose words are as often part of a complaint or a story.
everyday: [
  blood_test, urine_test, stool_test, semen_test, glucose, iron, hormones, vitamins, culture,
  glasses, lenses, stitches, plaster, dressing, crown, filling, braces, implant, denture,
  cryotherapy, coil, drip, injection, peel, magnet, bridge, plate, taping, cupping, threads, protein,
  insulin, calcium, magnesium, zinc, childbirth, chemotherapy, dialysis, catheter, anaesthesia,
  face_care, nail_brace, light_therapy, electrotherapy, hydrotherapy, heat_therapy, endoscopy,
  acupuncture, impressions, sexing, drug_test, probing, setting, detox,
  prescription, referral,
  hospital_screen, hearing_aid, arm_implant, polishing, puncture, gum_treatment, follicle_scan,
]

# A general doctor does not stand in for these, whatever the complaint.
never_general: [dentistry, veterinary]
