# How patients and price lists name medical things in English. It is model-written, and no
# clinician has read it. docs/clinic/catalogue.md explains the keys.
stemmer: english
titles: dr, doctor, doc, prof, professor, mr, mrs, ms, miss, nurse
before_doctor: with, see
before_branch: at, in, on
besides: also, too, as well, in addition, plus, and then
branch: branch, clinic, surgery, office, location, site, practice, street, st, road, rd, lane, avenue

words:
  # Specialities
  general_practice:
    GP, g p, general practitioner, general practice, family doctor, family physician, family
    medicine, internist, internal medicine, primary care, general medicine, general physician
  paediatrics: paediatrician, pediatrician, paediatrics, pediatrics, paeds, peds
  cardiology: cardiologist, cardiology, cardio
  neurology: neurologist, neurology, neuro, neurological
  neurosurgery: neurosurgeon, neurosurgery, brain surgeon
  ent:
    ENT, e n t, ear nose and throat, ear nose throat, otolaryngologist, otorhinolaryngologist,
    otolaryngology
  audiology: audiologist, audiology
  ophthalmology: ophthalmologist, ophthalmology, oculist, optician, optometrist, optometry
  dermatology: dermatologist, dermatology, derm, derma, dermatological
  venereology: venereologist, sexual health, genitourinary medicine, gum clinic
  cosmetology:
    cosmetologist, beautician, aesthetician, aesthetics, aesthetic doctor, cosmetic doctor
  trichology: trichologist, trichology
  gynaecology:
    gynaecologist, gynecologist, gynaecology, gynecology, gynaecological, gynecological, gynae,
    gyno, gyn, obgyn, ob gyn, obstetrician, obstetrics, womens health, womens doctor
  midwifery: midwife, midwifery
  fertility: fertility specialist, fertility, reproductive medicine
  mammology: breast specialist, breast surgeon, breast clinic
  urology: urologist, urology, urological
  andrology: andrologist, andrology, mens health
  nephrology: nephrologist, nephrology
  gastroenterology: gastroenterologist, gastroenterology, gastro, GI doctor
  hepatology: hepatologist, hepatology
  proctology: proctologist, proctology, colorectal surgeon, colorectal
  endocrinology: endocrinologist, endocrinology, diabetologist, hormone doctor, hormone specialist
  pulmonology: pulmonologist, pulmonology, respiratory, chest physician
  allergology: allergist, allergologist, immunologist, immunology
  rheumatology: rheumatologist, rheumatology
  orthopaedics:
    orthopaedist, orthopedist, orthopaedic, orthopedic, orthopaedic surgeon, orthopedic surgeon,
    orthopod, ortho, traumatologist
  sports_medicine: sports medicine, sports doctor, sports physician
  surgery: surgeon, general surgeon, general surgery
  plastic_surgery: plastic surgeon, plastic surgery, cosmetic surgeon, cosmetic surgery
  vascular: vascular surgeon, vascular specialist, phlebologist, angiologist
  oncology: oncologist, oncology
  haematology: haematologist, hematologist, haematology, hematology
  infectious_diseases: infectious diseases, tropical medicine
  psychiatry: psychiatrist, psychiatry, psychiatric, shrink
  psychology:
    psychologist, psychology, psychotherapist, psychotherapy, counsellor, counselor, counselling,
    counseling, talking therapy, talk therapy, mental health, CBT
  addiction: addiction specialist, addiction medicine
  speech_therapy: speech therapist, speech therapy, speech and language therapist
  dietetics: dietitian, dietician, nutritionist, nutrition, dietetics, diet
  physiotherapy: physiotherapist, physical therapist
  osteopathy:
    osteopath, osteopathy, chiropractor, chiropractic, chiro, manual therapist, manual therapy
  podiatry: podiatrist, podiatry, chiropodist, chiropody
  geriatrics: geriatrician, geriatrics
  genetics: geneticist, genetic counsellor
  sleep_medicine: sleep specialist, sleep clinic, sleep doctor
  traditional_medicine: herbalist, chinese medicine
  homeopathy: homeopath, homeopathy
  anaesthetics: anaesthetist, anesthesiologist
  radiology: radiologist, radiology, sonographer, radiographer
  nursing: nurse, nursing, practice nurse
  veterinary: vet, veterinarian, veterinary
  dentistry: dentist, dentistry, dental surgeon
  orthodontics: orthodontist, orthodontics, orthodontic
  oral_surgery: oral surgeon, oral surgery, maxillofacial, implantologist
  prosthodontics: prosthodontist
  periodontics: periodontist, periodontics

  # What is done, in everyday words
  test: test, testing, tested, lab, labs, lab work, laboratory, analysis, panel, profile, level
  treatment: treatment, treat, therapy, cure, fix
  removal:
    removal, remove, excision, extraction, extract, pull, pulled out, take out, taken out, take off,
    taken off, cut out, get rid of, out, off
  fitting: fitting, fit, fitted, insertion, insert, put in, placement
  washing: irrigation, washout, wash out, flush, rinse, lavage
  cleaning: cleaning, clean, cleansing
  scan: scan, scanning, scanned, imaging
  monitoring: monitoring, monitor
  certificate: certificate, medical certificate, fit note, sick note, letter
  operation: operation, surgery, surgical, minor surgery, operate

  # Procedures and tests
  ultrasound: ultrasound, ultra sound, ultrasonography, sonogram, sonography, USS
  doppler: doppler, duplex
  mri: MRI, m r i, magnetic resonance
  ct: CT, CAT scan, computed tomography
  xray: x ray, xray, x rayed, radiograph, radiography
  fluorography: fluorography
  mammography: mammogram, mammography, mammo
  panoramic: OPG, panoramic
  densitometry: DEXA, DXA, bone density, densitometry
  ecg: ECG, EKG, electrocardiogram, cardiogram, heart tracing, heart trace
  holter:
    holter, holter ECG, 24 hour heart monitor, 24 hour ECG monitoring, 24 hour ECG, heart monitor,
    ambulatory ECG
  pressure_monitoring: ABPM, 24 hour blood pressure, ambulatory blood pressure
  stress_test: stress test, exercise test, treadmill test, exercise ECG
  eeg: EEG, electroencephalogram
  emg: EMG, nerve conduction, electromyography
  spirometry: spirometry, lung function, breathing test, pulmonary function
  audiometry: audiometry, audiogram
  tympanometry: tympanometry
  endoscopy: endoscopy, endoscopic, endoscope, camera test
  colposcopy: colposcopy
  dermoscopy: dermoscopy, dermatoscopy, mole mapping, mole map
  fundoscopy: fundoscopy, retinal exam, fundus
  tonometry: tonometry, eye pressure
  glasses: glasses, spectacles, refraction
  lenses: contact lenses, contacts, lenses
  biopsy: biopsy
  vaccination: vaccination, vaccine, vaccinate, jab, immunisation, immunization, booster
  injection: injection, inject, shot
  drip: drip, IV, infusion
  nerve_block: nerve block
  dressing: dressing, bandage
  stitches: stitches, sutures, stitch
  plaster: plaster cast, cast
  massage: massage, masseur, masseuse, massage therapist
  physio: physio, physiotherapy, physical therapy, rehab, rehabilitation
  exercise_therapy: exercise therapy, clinical pilates
  magnet: magnetic therapy, magnetotherapy
  electrophoresis: iontophoresis, electrophoresis
  shockwave: shockwave, shock wave, ESWT
  laser: laser
  cryotherapy: cryotherapy, cryo, freezing, freeze, frozen, liquid nitrogen
  acupuncture: acupuncture, acupuncturist, dry needling
  inhalation: nebuliser, nebulizer, inhalation
  coil: coil, IUD, IUS, mirena, intrauterine device
  abortion: abortion, termination
  ivf: IVF
  ctg: CTG, cardiotocography
  circumcision: circumcision
  vasectomy: vasectomy, the snip
  transplant: transplant
  piercing: piercing, pierce
  botox: botox, botulinum, anti wrinkle injection
  filler: filler, dermal filler
  mesotherapy: mesotherapy, skin booster
  prp: PRP, platelet rich plasma
  peel: peel, chemical peel, peeling
  microneedling: microneedling
  hair_removal: epilation, depilation, waxing
  filling: filling
  root_canal: root canal, endodontic
  scaling: scale and polish, scaling, descale, hygienist, hygiene, airflow, tartar
  whitening: whitening, whiten, bleaching
  crown: crown
  veneer: veneer
  implant: implant
  denture: denture, false teeth
  braces: braces, aligners, invisalign, straighten
  blood_test: blood, bloods, bloodwork, blood work
  urine_test: urine, urinalysis, wee, pee
  stool_test: stool, poo, faecal, fecal
  swab: swab
  smear: smear, pap, pap smear, cervical screening, cervical smear, cytology
  culture: culture
  pcr: PCR
  semen_test: semen, sperm, sperm count
  dna_test: DNA, paternity
  blood_draw: blood draw, phlebotomy, venepuncture
  blood_count:
    full blood count, complete blood count, blood count, FBC, CBC, haemoglobin, hemoglobin
  esr: ESR, sed rate
  biochemistry: biochemistry, metabolic panel
  glucose: glucose, blood sugar, sugar
  hba1c: HbA1c, A1c, glycated haemoglobin
  cholesterol: cholesterol
  lipids: lipid, lipids
  liver_test: LFT, liver function
  kidney_test: kidney function, renal function, creatinine, eGFR
  uric_acid: uric acid, urate
  hormones: hormone, hormonal
  thyroid_test: thyroid function, TFT
  tsh: TSH
  t4: T4, thyroxine, FT4
  testosterone: testosterone
  prolactin: prolactin
  hcg: hCG, beta hCG
  psa: PSA
  vitamins: vitamin, vit
  vitamin_d: vitamin D, vit D, vitamin D3
  vitamin_b12: vitamin B12, B12
  iron: iron
  ferritin: ferritin
  clotting: clotting, coagulation, INR
  blood_group: blood group, blood type, rhesus
  crp: CRP, c reactive protein
  tumour_markers: tumour markers, tumor markers
  antibodies: antibody, antibodies

  # Words that say several things at once
  ultrasound heart: echo, echocardiogram, echocardiography
  ultrasound prostate: TRUS
  ultrasound pregnancy: baby scan, dating scan, antenatal scan
  ultrasound pregnancy trimester_1: 12 week scan, viability scan, nuchal scan
  ultrasound pregnancy trimester_2: 20 week scan, anomaly scan
  endoscopy stomach: gastroscopy, OGD, upper endoscopy
  endoscopy bowel: colonoscopy
  endoscopy bladder: cystoscopy
  endoscopy throat: laryngoscopy
  endoscopy nose: nasendoscopy, rhinoscopy
  removal earwax:
    microsuction, syringing, syringe, ear syringing, ears syringed, ear irrigation, ear cleaning,
    ears cleaned
  vaccination flu: flu shot
  injection joint: intra articular injection, cortisone shot, steroid injection
  cleaning face: facial

  # Parts of the body
  head: head, skull
  brain: brain
  nerves: nerve
  eye: eye, eyelid, vision, eyesight, sight
  ear: ear
  hearing: hearing
  nose: nose, nasal
  sinuses: sinus, sinuses
  throat: throat, larynx, voice
  tonsils: tonsil
  teeth: tooth, teeth, dental, molar
  wisdom_tooth: wisdom tooth, wisdom teeth
  gums: gum
  jaw: jaw
  face: face, cheek, forehead, chin
  lips: lip
  skin: skin
  hair: hair, scalp
  nails: nail, toenail, fingernail
  neck: neck, cervical spine
  back: back, spine, spinal
  lower_back: lower back, low back, lumbar
  thyroid: thyroid
  lymph_nodes: lymph node, glands
  chest: chest
  lungs: lung
  heart: heart, cardiac
  vessels: blood vessels, vessels, vascular, circulation
  veins: vein, venous
  arteries: artery, arterial
  breast: breast
  abdomen: abdomen, abdominal, tummy, belly
  stomach: stomach, gastric, oesophagus
  bowel: bowel, colon, gut, intestine, digestion, digestive
  liver: liver
  gallbladder: gallbladder, gall bladder
  pancreas: pancreas
  spleen: spleen
  kidney: kidney, renal
  adrenals: adrenal
  bladder: bladder, urinary, urinary tract
  prostate: prostate
  testicles: testicle, testicular, testes, scrotum, scrotal
  pelvis: pelvis, pelvic
  womb: womb, uterus
  ovaries: ovary, ovarian
  cervix: cervix
  vagina: vagina, vaginal
  joint: joint
  knee: knee
  shoulder: shoulder
  hip: hip
  elbow: elbow
  wrist: wrist
  ankle: ankle
  hand: hand, finger, thumb
  arm: arm, upper limb
  leg: leg, lower limb, calf, thigh
  foot: foot, feet, toe, heel
  bones: bone
  soft_tissue: soft tissue, muscle, tendon, ligament

  # Troubles
  headache: headache, migraine
  dizziness: dizzy, dizziness, vertigo, lightheaded
  numbness: numb, numbness, tingling, pins and needles, tremor, trapped nerve, pinched nerve
  back_trouble: backache, sciatica, slipped disc, herniated disc
  epilepsy: epilepsy, memory loss, memory
  insomnia: insomnia, cant sleep, trouble sleeping
  low_mood: anxiety, anxious, depression, depressed, panic attacks, stress, burnout, low mood
  blood_pressure: blood pressure, BP, hypertension
  palpitations: palpitations, arrhythmia, irregular heartbeat, heartbeat, murmur
  varicose: varicose, varicose veins, spider veins
  cold: cold, fever, temperature, chills
  cough: cough, bronchitis, phlegm
  asthma: asthma, wheeze, wheezing, COPD
  tiredness: tired, tiredness, fatigue, exhausted, weakness, unwell, run down
  anaemia: anaemia, anemia
  runny_nose: runny nose, blocked nose, stuffy, congestion, sinusitis, rhinitis, nosebleed, adenoids
  sore_throat: tonsillitis, hoarse, hoarseness, strep
  earache: earache, otitis, tinnitus, deaf
  earwax: earwax, ear wax, wax
  snoring: snore, snoring, apnoea, apnea
  eye_trouble: blurry, blurred, conjunctivitis, stye, cataract, glaucoma, short sighted, floaters
  toothache: toothache
  caries: cavity, caries, decay
  bite: overbite, crooked teeth
  rash: rash, itch, itchy, eczema, psoriasis, dermatitis, hives, rosacea, blister, flaky
  acne: acne, pimple, spots, blackhead, breakout, zit
  mole: mole, naevus, nevus, birthmark
  wart: wart, verruca
  skin_tag: skin tag, papilloma
  skin_lesion: lesion, skin lesion, growth
  pigmentation: pigmentation, melasma, freckles, dark patches
  scar: scar, stretch marks
  wrinkles: wrinkle, fine lines
  tattoo: tattoo
  fungus: fungus, fungal, athletes foot, ringworm
  hair_loss: hair loss, balding, alopecia, dandruff
  ingrown_nail: ingrown, ingrowing, corn, callus
  allergy: allergy, allergic, allergen, hay fever, hayfever
  indigestion:
    heartburn, reflux, indigestion, bloating, bloated, nausea, gastritis, ulcer, IBS, constipation,
    constipated, diarrhoea, diarrhea, stomachache
  piles: piles, haemorrhoids, hemorrhoids
  hernia: hernia
  lump: lump, cyst, lipoma, boil, abscess
  wound: wound, burn
  injury: injury, injured, sprain, twisted, fracture, strain, bruise
  arthritis: arthritis, osteoarthritis, osteoporosis
  gout: gout
  posture: scoliosis, posture, flat feet
  diabetes: diabetes, diabetic
  goitre: goitre, hypothyroidism, hyperthyroidism
  weight: weight, overweight, obesity, weight loss, lose weight
  cystitis: cystitis, UTI, urinating, urination, peeing, incontinence, kidney stones
  mens_trouble: erectile, erection, impotence, prostatitis
  periods: period, menstrual, PCOS, endometriosis, fibroids, thrush
  menopause: menopause, perimenopause, hot flushes, HRT
  pregnancy: pregnancy, pregnant, antenatal, prenatal, obstetric, fetal, foetal
  contraception: contraception, contraceptive, birth control, family planning
  infertility: infertility, trying to conceive
  sti: STI, STD, chlamydia, gonorrhoea
  cancer: cancer, tumour, tumor
  speech: stammer, stutter, speech delay, lisp
  flu: flu, influenza
  covid: covid, coronavirus
  hiv: HIV
  syphilis: syphilis
  hepatitis: hepatitis, hep
  hpv: HPV
  helicobacter: helicobacter, h pylori
  measles: measles, MMR
  tetanus: tetanus
  chickenpox: chickenpox, chicken pox, varicella

  # Details that a service must have if they are asked for
  trimester_1: first trimester, 1st trimester
  trimester_2: second trimester, 2nd trimester
  trimester_3: third trimester, 3rd trimester
  transvaginal: transvaginal, internal
  at_home: home visit, at home, house call, home
  remote: online, video, video call, phone call, remote, telephone, phone, virtual
  sedation: sedation, sedated, anaesthetic, anesthesia, asleep
  contrast: contrast
  driving: driving, driver, DVLA, HGV, taxi
  swimming: swimming, pool
  school: school, nursery, kindergarten
  travel: travel, travelling, traveller

  # Words that choose among services and rule none out
  first: first, initial, new patient, first time, new, never been
  repeat:
    repeat, follow up, followup, review, return, returning, again, subsequent, been before, existing
    patient
  child: child, children, childrens, kid, paediatric, pediatric, baby, infant, toddler, junior
  adult: adult, grown up
  course: course, package, block, series, bundle
  single: single, one session, 1 session, one off, just one
  check_up: check up, checkup, health check, physical, MOT, health screen, medical exam, wellness
  general: general, standard, routine, regular, basic, normal, ordinary, simple, total
  extended: extended, full, comprehensive, advanced, long, complete
  senior: senior, professor, consultant

  # Words that name no service
  visit:
    appointment, appt, apt, visit, consultation, consult, doctor, doc, dr, physician, specialist,
    clinician, see, seen, slot, booking, advice, someone, somebody
  check:
    check, checked, exam, examination, examine, assessment, screening, screen, look at, looked at,
    evaluation
  session: session, sitting, times
  and: and, plus, also, then, as well as, &, +
  other:
    a, an, the, my, his, her, our, your, their, me, i, im, it, its, is, am, are, to, for, of, with,
    on, in, at, by, from, or, about, some, any, one, this, that, please, pls, need, want, would
    like, like, book, get, getting, have, having, had, do, done, make, take, taken, quick, good,
    best, private, just, only, left, right, both, area, region, problem, issue, trouble, pain,
    painful, sore, ache, hurt, bad, service, procedure, clinic, medical, health, care, annual,
    yearly, urgent, per, including, incl, minute, min, son, daughter, female, male, lady, woman,
    man, same, against, yes, no, really, very, been, has, up, report, interpretation, serum, resting
