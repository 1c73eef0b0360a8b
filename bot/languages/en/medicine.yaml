# How patients and price lists name medical things in English. It is model-written, and no
# clinician has read it. docs/clinic/catalogue.md explains the keys.
stemmer: english
# Beginnings that leave a word's meaning as it is.
prefixes: video, micro, mini, electro
# Everyday words that only look like a form of a medical one.
not_medical:
  place, hear, drive, fill, cup, glass, burning, dripping, tickly, healed, swim, clots, spot, strap,
  well, we'll, blocked, blocking, diff, date, dates, manage, manager, normally, completely, advance
titles: dr, doctor, doc, prof, professor, mr, mrs, ms, miss, nurse
before_doctor: with, see
before_branch: at, in, on
besides: also, too, as well, in addition, plus, and then
branch: branch, clinic, surgery, office, location, site, practice, street, st, road, rd, lane, avenue

# Parts of learned words. In a word that is unknown, they only suggest what to ask about.
roots:
  removal: ectom
  operation: plast, otom, pexy
  endoscopy: scop
  scan: graph, gram
  test: metr
  stomach: gastr, esophag, duoden
  bowel: colon, sigmoid
  rectum: procto, recto
  bladder: cysto
  kidney: nephr
  liver: hepat
  gallbladder: cholecyst
  womb: hyster
  tubes: salping
  vagina: colpo, vagin, labia
  breast: mamm, masto
  heart: cardi
  veins: phleb
  vessels: angio
  joint: arthr
  brain: encephal
  nerves: neur
  eye: ophthalm, oculo
  cornea: kerato
  eyelid: blephar
  nose: rhino
  throat: laryng, pharyng
  ear: tympan, myring
  skin: derm
  nails: onych
  hair: tricho
  teeth: odont
  gums: gingiv
  thyroid: thyro
  lungs: pulmo, bronch, pneum

words:
  # Specialities
  general_practice:
    GP, g p, general practitioner, general practice, family doctor, family physician, family
    medicine, internist, internal medicine, primary care, general medicine, general physician,
    general doctor, family practice, family practitioner, PCP, regular doctor, normal doctor,
    generalist
  paediatrics:
    paediatrician, pediatrician, paediatrics, pediatrics, paeds, peds, childrens doctor, kids
    doctor, baby doctor, child doctor, child specialist, neonatologist, paed
  cardiology: cardiologist, cardiology, cardio, cardiological
  neurology: neurologist, neurology, neuro, neurological
  neurosurgery: neurosurgeon, neurosurgery, brain surgeon
  ent:
    ENT, e n t, ear nose and throat, ear nose throat, otolaryngologist, otorhinolaryngologist,
    otolaryngology, otologist, rhinologist, ORL
  audiology: audiologist, audiology
  ophthalmology:
    ophthalmologist, ophthalmology, oculist, optician, optometrist, optometry, ophthalmic,
    ophthalmological, orthoptist, opthalmologist, optom
  dermatology: dermatologist, dermatology, derm, derma, dermatological
  venereology: venereologist, sexual health, genitourinary medicine, gum clinic
  cosmetology:
    cosmetologist, beautician, aesthetician, aesthetics, aesthetic doctor, cosmetic doctor,
    cosmetology, aesthetic, esthetician, aesthetic practitioner, skin therapist, beauty therapist
  trichology: trichologist, trichology
  gynaecology:
    gynaecologist, gynecologist, gynaecology, gynecology, gynaecological, gynecological, gynae,
    gyno, gyn, obgyn, ob gyn, obstetrician, obstetrics, womens health, womens doctor, OB, lady bits,
    gynie
  midwifery: midwife, midwifery
  fertility:
    fertility specialist, fertility, reproductive medicine, fertility doctor, reproductive
    endocrinologist
  mammology: breast specialist, breast surgeon, breast clinic, mammologist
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
    orthopod, ortho, traumatologist, orthopaedics, orthopedics, bone doctor
  sports_medicine: sports medicine, sports doctor, sports physician
  surgery: surgeon, general surgeon, general surgery
  plastic_surgery: plastic surgeon, plastic surgery, cosmetic surgeon, cosmetic surgery
  vascular:
    vascular surgeon, vascular specialist, phlebologist, angiologist, vein clinic, vein specialist,
    vein doctor
  oncology: oncologist, oncology
  haematology: haematologist, hematologist, haematology, hematology
  infectious_diseases: infectious diseases, tropical medicine
  psychiatry: psychiatrist, psychiatry, psychiatric, shrink
  psychology:
    psychologist, psychology, psychotherapist, psychotherapy, counsellor, counselor, counselling,
    counseling, talking therapy, talk therapy, mental health, CBT, life coach, couples therapy,
    marriage counselling, EMDR
  addiction: addiction specialist, addiction medicine
  speech_therapy: speech therapist, speech therapy, speech and language therapist
  dietetics: dietitian, dietician, nutritionist, nutrition, dietetics, diet
  physiotherapy:
    physiotherapist, physical therapist, physio therapist, MSK, musculoskeletal, sports therapist,
    kinesiologist
  osteopathy:
    osteopath, osteopathy, chiropractor, chiropractic, chiro, manual therapist, manual therapy,
    osteopathic, osteo, back cracked, crack my back, neck cracked, spinal manipulation,
    manipulation, spinal adjustment, back clicked
  podiatry: podiatrist, podiatry, chiropodist, chiropody, foot doctor, foot clinic, podiatric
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
  lactation:
    lactation consultant, lactation, breastfeeding, IBCLC, latch, latching, feeding support, infant
    feeding
  occupational_therapy: occupational therapist, occupational therapy
  endodontics: endodontist

  # What is done, in everyday words
  test:
    test, testing, tested, lab, labs, lab work, laboratory, analysis, panel, profile, level, tests,
    levels, assay, count, measure, measured, measurement, sample, serology, screen for, work up, lab
    study
  treatment:
    treatment, treat, therapy, cure, fix, treated, sorted, sorting, sort out, fixed, correction,
    correct, management, heal, do anything about, do for it
  removal:
    removal, remove, excision, extraction, extract, pull, pulled out, take out, taken out, take off,
    taken off, cut out, get rid of, removed, removing, excise, excised, extracted, yank, yanked, cut
    off, snip, snipped, burn off, burnt off, burned off, zap, zapped, rid of, ablation, resection,
    avulsion, destruction, curettage, banish, shave off, shaved off, pull out, whipped out, want
    gone
  fitting: fitting, fitted, insertion, insert, put in, placement, inserted, placed, put on
  washing:
    irrigation, washout, wash out, flush, rinse, lavage, flushed, washed, irrigate, suction,
    suctioned
  cleaning: cleaning, clean, cleansing, cleaned, cleanse, deep clean
  scan: scan, scanning, scanned, imaging
  monitoring: monitoring, monitor
  certificate:
    certificate, medical certificate, letter, cert, doctors note, medical report, clearance, fitness
    certificate
  operation: operation, surgery, surgical, minor surgery, operate, op, operated
  repair:
    repair, repaired, mend, reline, recement, re cement, recementation, stuck back, stick back, glue
    back, glued back, refit, stick it back, glue it back, put back on, put it back
  adjustment: adjust, adjusted, adjustment, tighten, tightened, activation, wire change
  replacement: replace, replaced, replacement, exchange, changed
  enlargement: augmentation, enlargement, enlarge, plump, enhancement
  lifting: lifting, tightening, firming, brow lift, neck lift
  draining: drain, drained, drainage, lance, lanced, incision, aspiration, aspirate, i & d, i & c
  trimming: trim, trimmed, clip, clipped, cut my

  # Procedures
  ultrasound:
    ultrasound, ultra sound, ultrasonography, sonogram, sonography, USS, US scan, sono, ultrasounds,
    ultrasonic
  doppler: doppler, duplex
  mri: MRI, m r i, magnetic resonance
  ct: CT, CAT scan, computed tomography
  xray: x ray, xray, x rayed, radiograph, radiography, xrays, x rays, radiographs
  fluorography: fluorography
  mammography: mammogram, mammography, mammo, breast x ray, breast screening, tomosynthesis
  panoramic: OPG, panoramic, orthopantomogram, OPT, panorex, full mouth x ray
  densitometry: DEXA, DXA, bone density, densitometry, BMD, osteoporosis scan
  ecg:
    ECG, EKG, electrocardiogram, cardiogram, heart tracing, heart trace, 12 lead,
    electrocardiography
  holter:
    holter, holter ECG, 24 hour heart monitor, 24 hour ECG monitoring, 24 hour ECG, heart monitor,
    ambulatory ECG, holter monitor, 48 hour ECG, 24 h ECG, 24 hr ECG, event monitor
  pressure_monitoring:
    ABPM, 24 hour blood pressure, ambulatory blood pressure, 24 hour BP, 24 h BP, 24 hr BP, blood
    pressure monitor, BP monitor
  stress_test:
    stress test, exercise test, treadmill test, exercise ECG, stress echo, exercise tolerance test
  eeg: EEG, electroencephalogram, brain waves
  emg: EMG, nerve conduction, electromyography, nerve test
  spirometry:
    spirometry, lung function, breathing test, pulmonary function, peak flow, PFT, blow test
  audiometry: audiometry, audiogram, pure tone, hearing test
  tympanometry: tympanometry
  endoscopy: endoscopy, endoscopic, endoscope, camera test, scope, camera, scoped
  colposcopy: colposcopy, abnormal smear, smear came back abnormal
  dermoscopy: dermoscopy, dermatoscopy, mole mapping, mole map, mole scan, dermatoscope
  fundoscopy:
    fundoscopy, retinal exam, fundus, ophthalmoscopy, dilated exam, retinal photography, retinal
    photograph, optomap, back of the eye
  tonometry: tonometry, eye pressure, intraocular pressure, IOP, pressure in my eyes
  glasses: glasses, spectacles, specs, eyeglasses, reading glasses, varifocals, glasses prescription
  lenses: contact lenses, contacts, lenses, contact lens, contact lens fitting
  biopsy: biopsy, FNA, fine needle, punch biopsy
  vaccination:
    vaccination, vaccine, vaccinate, jab, immunisation, immunization, booster, vaccinated, jabs,
    immunise, immunised, inoculation, vaccs, imms
  injection: injection, inject, shot, injected, injectable, shots
  drip: drip, IV, infusion, intravenous infusion, IV therapy, IV drip, myers cocktail, NAD
  nerve_block: nerve block, epidural, facet injection, trigger point injection
  dressing: dressing, bandage, wound care, redress, dressing change
  stitches: stitches, sutures, stitch, suturing, staples, stitched, sewn up
  plaster: plaster cast, cast, splint, splinting
  massage:
    massage, masseur, masseuse, massage therapist, rub down, back rub, sports massage therapist
  physio: physio, physiotherapy, physical therapy, rehab, rehabilitation
  exercise_therapy:
    exercise therapy, clinical pilates, pilates, exercise class, rehab class, therapeutic exercise,
    exercise programme, strength and conditioning
  magnet: magnetic therapy, magnetotherapy
  electrophoresis: iontophoresis, electrophoresis
  shockwave: shockwave, shock wave, ESWT
  laser: laser, lasered, lasering, diode, alexandrite, Nd YAG, YAG, pico, CO2 laser, laser CO2, HILT
  cryotherapy:
    cryotherapy, cryo, freezing, freeze, frozen, liquid nitrogen, frozen off, freeze off,
    cryosurgery
  acupuncture: acupuncture, acupuncturist, dry needling, needles, needling
  inhalation: nebuliser, nebulizer, inhalation
  coil: coil, IUD, IUS, mirena, intrauterine device, kyleena, jaydess, copper coil, paragard
  abortion:
    abortion, termination, end a pregnancy, end my pregnancy, TOP procedure, abortion pill,
    terminate a pregnancy, terminate my pregnancy, terminate the pregnancy
  ivf: IVF, ICSI, test tube baby
  ctg: CTG, cardiotocography, non stress test
  circumcision: circumcision, circumcised
  vasectomy: vasectomy, the snip
  transplant: transplant
  piercing: piercing, pierce, pierced
  botox:
    botox, botulinum, anti wrinkle injection, tox, dysport, azzalure, bocouture, xeomin, anti
    wrinkle, wrinkle relaxing, botulinum toxin, muscle relaxing injection, neurotoxin
  filler: filler, dermal filler, juvederm, restylane, teosyal, belotero, radiesse, stylage
  mesotherapy: mesotherapy, meso
  prp: PRP, platelet rich plasma, vampire facial, vampire facelift
  peel: peel, chemical peel, peeling, glycolic, TCA, skin peel
  microneedling: microneedling, micro needling, dermapen, skinpen, dermaroller, collagen induction
  hair_removal: epilation, depilation, electrolysis, hair reduction, LHR
  filling: filling, filled, amalgam, white filling, composite filling
  root_canal:
    root canal, endodontic, RCT, root filling, root treatment, endodontics, pulpectomy, pulpotomy,
    pulpitis, nerve taken out
  scaling:
    scale and polish, scaling, descale, hygienist, hygiene, airflow, tartar, scale & polish, air
    flow, air polish, plaque, calculus, prophylaxis, prophy, stain removal, dental hygiene, guided
    biofilm
  whitening:
    whitening, whiten, bleaching, whiter, whitened, bleached, enlighten, brighten my teeth, brighter
    smile, brighter teeth, white teeth, philips zoom, zoom whitening, teeth bleached
  crown: crown, tooth cap, tooth capped, cap on
  veneer: veneer, lumineers, laminate, hollywood smile
  implant: implant, implantation, all on 4, all on four, all on 6, straumann, nobel biocare, osstem
  denture: denture, false teeth, dentures, partial denture, dental plate
  braces: braces, brace, brackets, train tracks, fixed appliance, damon
  cbct: CBCT, cone beam, 3 d x ray, 3 d dental scan
  tooth_xray: bitewing, periapical, small x ray, intraoral x ray
  ceph: cephalometric, ceph
  aligners: aligners, invisalign, clear aligners, invisible braces, clear braces
  retainer: retainer, essix
  plate: removable appliance, expander, twin block
  mouthguard:
    mouthguard, mouth guard, night guard, nightguard, bite guard, gum shield, occlusal splint,
    guards, michigan splint, bite splint
  bridge: bridge, bridgework
  inlay: inlay, onlay, post and core
  bonding:
    composite bonding, edge bonding, restoration, dental bonding, teeth bonding, tooth bonding
  fluoride: fluoride, fluoride varnish
  sealant: sealant, fissure seal, fissure sealant
  silvering: silver diamine
  polishing: polish, polishing
  impressions: impression, mould, study models
  bone_graft: bone graft, bone grafting
  sinus_lift: sinus lift
  apicectomy: apicectomy, apicoectomy
  gum_treatment:
    root planing, periodontal therapy, perio, root surface debridement, gingivectomy, periodontal
    debridement, deep gum clean
  tooth_gem: tooth gem
  anaesthesia: local anaesthetic, local anesthetic, under LA
  angiography: angiogram, angiography, MRA
  elastography: fibroscan, elastography
  follicle_scan:
    follicle tracking, follicular tracking, follicle scan, follicle count, follicles, ovulation
    tracking, track ovulation, ovulating, ovulation
  tube_test:
    HyCoSy, HSG, hysterosalpingogram, tubal patency, dye test, tubes are blocked, blocked tubes
  sexing:
    gender scan, sexing, gender, boy or a girl, boy or girl, babys sex, sex of the baby, gender
    reveal
  antenatal_care:
    antenatal care, prenatal care, maternity care, maternity package, booking appointment
  insemination: IUI, insemination
  egg_freezing:
    egg freezing, freeze my eggs, oocyte cryopreservation, freezing my eggs, freezing eggs, eggs
    frozen
  arm_implant:
    contraceptive implant, nexplanon, implanon, rod, subdermal implant, implant in my arm, rod in my
    arm, arm implant, birth control implant
  pessary: pessary, ring pessary, ring changed
  conisation: LLETZ, LEEP, cone biopsy
  sterilisation: tubal ligation, tubes tied
  uroflow: uroflowmetry, flow rate, flow test, urodynamics
  catheter: catheter, catheterisation
  instillation: instillation
  banding: banding, banded, rubber band ligation
  sclerotherapy: sclerotherapy, microsclerotherapy
  vein_ablation: EVLA, EVLT, endovenous, phlebectomy
  enema: enema, colonic irrigation, colon hydrotherapy
  eye_test:
    eye test, sight test, eye exam, eye examination, vision test, eyes tested, visual acuity,
    refraction, eyesight test, autorefraction
  oct: OCT, optical coherence tomography
  visual_fields: visual field, field test, perimetry, peripheral vision, side vision, humphrey
  slit_lamp: slit lamp
  topography: topography, pentacam, keratometry
  pachymetry: pachymetry, corneal thickness
  biometry: biometry, axial length
  gonioscopy: gonioscopy
  night_lenses: ortho k, orthokeratology, night lenses, overnight lenses
  vision_surgery:
    LASIK, LASEK, PRK, relex, laser eye surgery, laser vision correction, refractive surgery, eyes
    lasered, get rid of my glasses, get rid of glasses, ditch my glasses
  vision_training: vision therapy, orthoptic exercises, eye exercises
  crosslinking: cross linking, crosslinking
  probing: probing
  hearing_aid: hearing aid
  ear_inflation: eustachian, politzer
  septoplasty: septoplasty
  rhinoplasty: rhinoplasty, nose job, nose reshaping
  eyelid_surgery: blepharoplasty, bleph, eyelid lift, eye lift
  liposuction: liposuction, lipo, tummy tuck
  arthroscopy: arthroscopy, keyhole
  setting: reduction of dislocation
  insoles: insoles, orthotics, orthoses, arch supports
  gait_analysis:
    gait, gait analysis, biomechanical, running analysis, running style, running assessment
  pedicure: pedicure, nail care, nail cutting, footcare, foot care
  manicure: manicure
  nail_brace: nail brace
  taping: taping, taped, strapping, strapped, kinesio, strap my, strap up, tape my, tape up
  traction: traction, spinal decompression
  hydrotherapy: hydrotherapy, pool therapy, aquatic therapy, water therapy
  electrotherapy:
    electrotherapy, interferential, electrical stimulation, muscle stimulation, TENS machine, TENS
    therapy
  sound_therapy: ultrasound therapy, therapeutic ultrasound
  shortwave: shortwave, diathermy, tecar
  darsonval: high frequency
  heat_therapy: heat therapy, paraffin, infrared, moxibustion
  light_therapy: LED, light therapy, phototherapy, UVB, dermalux
  salt_room: salt room, halotherapy
  cupping: cupping
  leeches: leech
  ozone: ozone
  carboxy: carboxytherapy
  pressotherapy: pressotherapy, compression therapy
  reflexology: reflexology
  thread_embedding: catgut embedding
  skin_booster: skin booster, profhilo, polynucleotides, biorevitalisation, sunekos, seventy hyal
  filler_dissolving: hyaluronidase, hyalase, dissolve, dissolved, dissolving
  fat_dissolving: fat dissolving, aqualyx, lemon bottle, kybella, lipolysis
  body_contouring:
    coolsculpting, cryolipolysis, fat freezing, body contouring, cavitation, body sculpting
  lpg: LPG, endermologie
  threads: thread lift, PDO, threads
  hifu: HIFU, ultherapy, ultraformer
  rf_lifting: radiofrequency facial, morpheus, thermage, RF
  ipl: IPL, photofacial, BBL, photorejuvenation, lumecca
  resurfacing: resurfacing, fractional, fraxel
  microdermabrasion: microdermabrasion, dermaplaning, dermabrasion
  microcurrent: microcurrent, CACI
  hydrafacial: hydrafacial, hydra facial, hydrodermabrasion
  face_care: face mask, skincare
  extraction_of_spots: comedone extraction
  rejuvenation: rejuvenation, anti ageing, anti aging, look younger, freshen up, glow, refresh
  permanent_makeup: microblading, permanent makeup
  trichoscopy: trichoscopy, scalp analysis
  woods_lamp: woods lamp
  radio_wave: radiofrequency, radiosurgery, radio wave
  cautery:
    cautery, cauterise, cauterised, cauterisation, electrocautery, hyfrecation, electrolysis
    removal, coagulation of, advanced electrolysis
  sleep_study: sleep study, polysomnography, sleep test
  body_composition: body composition, inbody
  detox: detox, hangover
  chemotherapy: chemotherapy, chemo, radiotherapy
  dialysis: dialysis
  childbirth: give birth, giving birth, c section, caesarean, have my baby, deliver my baby
  chest_physio: chest physio
  sick_note:
    sick note, fit note, sick leave, fitness for work, signed off, sign me off, off work note
  waxing: waxing, sugaring, leg wax, bikini wax, body waxing
  prescription: prescription, script, repeat prescription
  referral: referral letter, referral

  # Tests
  blood_test: blood, bloods, bloodwork, blood work, bloodtest, blood tests, serum
  urine_test: urine, urinalysis, wee, pee, urine dip, dipstick, MSU, water sample
  stool_test: stool, poo, faecal, fecal, poop, faeces, feces
  swab: swab, swabs, swabbed, scraping, scrapings, HVS
  smear:
    smear, pap, pap smear, cervical screening, cervical smear, cytology, cervical cytology, LBC,
    thinprep, pap test
  culture: culture, m c & s, MCS, sensitivities
  pcr: PCR, NAAT
  semen_test: semen, sperm, sperm count, semen analysis, male fertility test
  dna_test: DNA, paternity
  blood_draw: blood draw, phlebotomy, venepuncture, blood taken, venipuncture, blood collection
  blood_count:
    full blood count, complete blood count, blood count, FBC, CBC, haemoglobin, hemoglobin,
    platelets, white cells, white cell count, haemogram, hemogram, haematology profile, diff
  esr: ESR, sed rate
  biochemistry: biochemistry, metabolic panel, chemistry panel, CMP, BMP
  glucose: glucose, blood sugar, sugar, fasting glucose, fasting sugar
  hba1c: HbA1c, A1c, glycated haemoglobin
  cholesterol: cholesterol
  lipids: lipid, lipids, triglycerides, HDL, LDL
  lipids cholesterol: lipid profile, lipid panel
  liver_test: LFT, liver function, LFTs, liver enzymes, liver panel
  kidney_test:
    kidney function, renal function, eGFR, u & e, u & es, urea and electrolytes, renal profile,
    renal panel
  uric_acid: uric acid, urate
  hormones: hormone, hormonal
  thyroid_test: thyroid function, TFT, TFTs
  tsh: TSH, thyroid stimulating hormone
  t4: T4, thyroxine, FT4
  testosterone: testosterone, male hormones
  prolactin: prolactin
  hcg: hCG, beta hCG, pregnancy test, pregnancy blood test
  psa: PSA, prostate specific antigen
  vitamins: vitamin, vit
  vitamin_d: vitamin D, vit D, vitamin D3, 25 OH, 25 hydroxy, D3
  vitamin_b12: vitamin B12, B12, hydroxocobalamin, cyanocobalamin, cobalamin
  iron: iron, iron studies, transferrin, TIBC
  ferritin: ferritin
  clotting: clotting, coagulation, INR, prothrombin, APTT, fibrinogen, blood clots, warfarin
  blood_group: blood group, blood type, rhesus, ABO
  crp: CRP, c reactive protein, inflammation markers, inflammatory markers, inflammation
  tumour_markers: tumour markers, tumor markers, cancer markers, CEA, AFP
  antibodies: antibody, antibodies, IgG, IgM, titre, titer, immune to, am i immune
  alt: ALT, SGPT
  ast: AST, SGOT
  bilirubin: bilirubin
  ggt: GGT, gamma GT
  alp: alkaline phosphatase, ALP
  creatinine: creatinine
  urea: urea, BUN
  protein: protein, albumin
  amylase: amylase, lipase
  electrolytes: electrolytes, sodium, potassium
  minerals: minerals, trace elements
  calcium: calcium, bone profile
  magnesium: magnesium
  zinc: zinc
  t3: T3, FT3
  tpo: TPO, thyroid antibodies
  sex_hormones: sex hormones, female hormones, fertility hormones
  oestrogen: oestrogen, estrogen, oestradiol, estradiol
  progesterone: progesterone
  fsh: FSH
  lh: LH
  amh:
    AMH, anti mullerian, ovarian reserve, egg reserve, egg count, eggs i have left, how many eggs,
    eggs left
  cortisol: cortisol, stress hormone
  insulin: insulin, HOMA, c peptide
  glucose_tolerance: glucose tolerance, GTT, OGTT, gestational diabetes, sugar drink test
  folate: folate, folic acid
  d_dimer: d dimer
  homocysteine: homocysteine
  troponin: troponin, BNP, cardiac enzymes
  rheumatoid_factor: rheumatoid factor, anti CCP, ASO
  ca125: CA 125
  immunogram: immune profile
  allergy_test: skin prick, prick test, patch test, IgE, RAST, ALEX
  occult_blood: qFIT, FOB, occult blood, faecal immunochemical, faecal immunochemical test
  calprotectin: calprotectin
  breath_test: breath test, urea breath test
  histology: histology, histopathology
  flora_test: vaginal microbiome, BV test, BV, bacterial vaginosis
  nipt: NIPT, harmony, panorama test, non invasive prenatal
  prenatal_screen: combined test, quad test, PAPP A
  karyotype: karyotype
  drug_test: drug test, drug screen, alcohol test, toxicology
  tb_test: mantoux, quantiferon, t spot
  hospital_screen: pre op bloods, pre operative screen
  ca153: CA 15 3
  ca199: CA 19 9

  # Words that say several things at once
  ultrasound heart: echo, echocardiogram, echocardiography, heart scan, heart ultrasound, TTE
  ultrasound prostate: TRUS
  ultrasound pregnancy: baby scan, antenatal scan
  ultrasound pregnancy trimester_1: 12 week scan, nuchal scan, NT scan, nuchal translucency
  ultrasound pregnancy trimester_2: 20 week scan, anomaly scan, anatomy scan, morphology scan
  endoscopy stomach:
    gastroscopy, OGD, upper endoscopy, camera down my throat, camera down the throat, tube down my
    throat, upper GI endoscopy, EGD, oesophagogastroduodenoscopy
  endoscopy bowel: colonoscopy, camera up the bum, camera up my bum, sigmoidoscopy, flexi sig
  endoscopy bladder: cystoscopy
  endoscopy throat: laryngoscopy
  endoscopy nose: nasendoscopy, rhinoscopy
  removal earwax:
    microsuction, syringing, syringe, ear syringing, ears syringed, ear irrigation, ear cleaning,
    ears cleaned, micro suction, dewax, ears suctioned, ear suction, ears flushed, ears unblocked,
    wax out, ears cleaned out, ears cleared
  vaccination flu: flu shot, fluenz, fluarix, influvac, vaxigrip
  injection joint: intra articular injection, joint injection, intra articular
  cleaning face: facial
  ultrasound pregnancy early: dating scan, viability scan, early pregnancy scan, reassurance scan
  ultrasound cervix: cervical length
  ultrasound pelvis: gynae scan
  ultrasound eye: b scan
  arteries neck: carotid
  arteries brain: transcranial
  endoscopy rectum: proctoscopy, anoscopy
  endoscopy womb: hysteroscopy
  endoscopy lungs: bronchoscopy
  endoscopy ear: otoscopy
  removal tonsils: tonsillectomy, tonsils out
  removal adenoids: adenoidectomy
  removal polyp: polypectomy
  removal piles: haemorrhoidectomy
  removal gallbladder: cholecystectomy
  operation hernia: hernia repair
  removal cataract operation: phacoemulsification, phaco
  trimming frenulum: frenectomy, frenotomy, frenuloplasty, tongue tie division, frenulotomy
  removal ingrown_nail: nail surgery, nail avulsion, wedge resection, PNA
  removal teeth: exodontia, tooth out, teeth out
  removal braces: debond, braces off
  replacement coil: coil change, coil changed
  injection steroid: cortisone shot, steroid injection, steroid jab, cortisone injection
  injection vitamin_b12: B12 jab
  injection weight: weight loss jab, weight loss injection, skinny jab
  biopsy womb: pipelle
  abortion by_pills: medical abortion, medical termination
  laser retina: retinopexy
  laser cataract: capsulotomy
  enlargement breast: boob job, breast implants
  lifting face: facelift, face lift
  filler lips: lips done, lip filler, russian lips
  vaccination hpv: gardasil, cervarix, cervical cancer jab, cervical cancer vaccine
  vaccination shingles: shingrix, zostavax
  vaccination chickenpox: varivax, varilrix
  vaccination measles: MMR, priorix
  vaccination pneumococcus: prevenar, pneumovax, pneumonia jab, pneumonia vaccine
  vaccination meningitis: bexsero, nimenrix, menveo
  vaccination rotavirus: rotarix, rotateq
  vaccination rabies: rabipur, verorab
  vaccination tuberculosis: BCG
  vaccination hepatitis_b: engerix
  vaccination hepatitis_a: havrix, avaxim
  vaccination hepatitis_a hepatitis_b: twinrix
  vaccination japanese_encephalitis: ixiaro
  vaccination yellow_fever: stamaril
  vaccination dengue: qdenga
  vaccination tetanus whooping_cough: boostrix, adacel, Tdap, DTaP
  vaccination tetanus: revaxis
  vaccination tetanus whooping_cough polio combined_vaccine: infanrix hexa, vaxelis
  trimming nails: nails cut, toenails cut
  removal wisdom_tooth: wisdom tooth out, wisdom teeth out
  removal stitches: stitches out, sutures out, staples out
  removal coil: coil out, IUD out, mirena out
  removal arm_implant: nexplanon out, rod out
  removal implant: implant out
  removal plaster: cast off
  removal mole: mole off
  enlargement lips: bigger lips, fuller lips, lips bigger
  injection eye: intravitreal, eylea, lucentis
  chlamydia gonorrhoea: CT NG, CT GC
  pregnancy trimester_2: 20 week
  pregnancy trimester_1: 12 week
  ultrasound pregnancy four_d: 4 d scan, 3 d scan, bonding scan
  ultrasound pregnancy trimester_3:
    growth scan, growth and wellbeing, growth & wellbeing, presentation scan
  vaccination combined_vaccine: 8 week jabs, baby jabs, baby vaccinations, childhood vaccines

  # Parts of the body
  head: head, skull
  brain: brain, pituitary
  nerves: nerve
  eye: eye, vision, eyesight, sight, eyes, ocular, eyeball
  ear: ear, ears, aural, eardrum, ear canal, earlobe, lobe
  hearing: hearing
  nose: nose, nasal, nostril, turbinates
  sinuses: sinus, sinuses, paranasal
  throat: throat, larynx, voice, pharynx, vocal cords
  tonsils: tonsil, tonsil stones
  teeth: tooth, teeth, dental, molar, incisor, premolar, canine, gnashers, dentition
  wisdom_tooth: wisdom tooth, wisdom teeth, third molar, wisdom, impacted
  gums: gum, periodontal, gingiva
  jaw: jaw, TMJ, mandible, masseter, jawline
  face: face
  lips: lip
  skin: skin
  hair: hair, scalp
  nails: nail, toenail, fingernail
  neck: neck, cervical spine, c spine
  back: back, spine, spinal, vertebra
  lower_back: lower back, low back, lumbar, lumbosacral, l spine, sacrum, coccyx, tailbone
  thyroid: thyroid
  lymph_nodes: lymph node, glands
  chest: chest, thorax, ribs, rib
  lungs: lung
  heart: heart, cardiac, ticker
  vessels: blood vessels, vessels, vascular, circulation
  veins: vein, venous
  arteries: artery, arterial, aorta, aortic, AAA
  breast: breast, boob, boobs
  abdomen: abdomen, abdominal, tummy, belly, abdo
  stomach: stomach, gastric, oesophagus, duodenum, gullet, esophagus
  bowel: bowel, colon, gut, intestine, digestion, digestive, intestinal
  liver: liver
  gallbladder: gallbladder, gall bladder, gallstones, biliary
  pancreas: pancreas
  spleen: spleen
  kidney: kidney, renal
  adrenals: adrenal
  bladder: bladder, urinary, urinary tract, waterworks, KUB
  prostate: prostate
  testicles: testicle, testicular, testes, scrotum, scrotal
  pelvis: pelvis, pelvic
  womb: womb, uterus, uterine, endometrium, endometrial
  ovaries: ovary, ovarian
  cervix: cervix, cervical
  vagina: vagina, vaginal, vulva, labia, intimate
  joint: joint
  knee: knee, kneecap, meniscus, ACL
  shoulder: shoulder, rotator cuff
  hip: hip, groin
  elbow: elbow
  wrist: wrist
  ankle: ankle
  hand: hand, finger, thumb
  arm: arm, upper limb, forearm
  leg: leg, lower limb, calf, thigh, thighs
  foot: foot, feet, toe, heel, sole, plantar, achilles
  bones: bone
  soft_tissue: soft tissue, muscle, tendon, ligament, muscles
  eyelid: eyelid, lid, eye lid
  retina: retina, retinal, macula, macular, optic nerve
  cornea: cornea, corneal
  tear_duct: tear duct, lacrimal, watery eye, sticky eye
  septum: septum, deviated septum
  adenoids: adenoids
  milk_tooth: milk tooth, baby tooth, milk teeth, baby teeth, deciduous, primary tooth
  tooth_root: root
  enamel: enamel
  gum_flap: operculum, gum flap, pericoronitis
  frenulum: frenulum, frenum, tongue tie, lip tie
  tongue: tongue
  forehead: forehead, frown, glabella, brow, eyebrow
  cheeks: cheek, cheekbones
  chin: chin
  smile_lines: nasolabial, smile lines, marionette
  under_eye: tear trough, under eye, eye bags, dark circles
  upper_lip: upper lip, moustache, top lip
  underarms: underarm, armpit, axilla, axillary
  bikini: bikini, brazilian, hollywood
  whole_body: full body, whole body, all over
  upper_back: upper back, thoracic spine, mid back
  salivary_glands: salivary gland, parotid
  thymus: thymus
  rectum: rectum, rectal, anus, anal, back passage
  penis: penis, foreskin, penile, phimosis
  urethra: urethra, urethral
  pelvic_floor:
    pelvic floor, prolapse, diastasis, pelvic health, tummy gap, muscle gap, abdominal separation
  tubes: fallopian tubes, tubes
  shins: lower leg, half leg, shin, calves
  buttocks: buttock, bum, glutes
  navel: belly button, navel, umbilical

  # Troubles
  headache: headache, migraine
  dizziness: dizzy, dizziness, vertigo, lightheaded, vestibular, BPPV, balance problems, epley
  numbness:
    numb, numbness, tingling, pins and needles, tremor, trapped nerve, pinched nerve, neuropathy,
    carpal tunnel
  back_trouble:
    backache, sciatica, slipped disc, herniated disc, lumbago, done my back in, put my back out,
    disc, did my back in, my back has gone, my back went
  epilepsy: epilepsy, memory loss, memory
  insomnia: insomnia, cant sleep, trouble sleeping
  low_mood:
    anxiety, anxious, depression, depressed, panic attacks, stress, burnout, low mood, OCD, PTSD,
    grief, bereavement, panic
  blood_pressure: blood pressure, BP, hypertension
  palpitations: palpitations, arrhythmia, irregular heartbeat, heartbeat, murmur
  varicose: varicose, varicose veins
  cold: cold, fever, temperature, chills
  cough: cough, bronchitis, phlegm, chest infection, pneumonia
  asthma: asthma, wheeze, wheezing, COPD
  tiredness:
    tired, tiredness, fatigue, exhausted, unwell, run down, feeling ill, feel ill, poorly, under the
    weather, weakness
  anaemia: anaemia, anemia, anaemic, anemic
  runny_nose: runny nose, blocked nose, stuffy, congestion, sinusitis, rhinitis
  sore_throat: tonsillitis, hoarse, hoarseness
  earache: earache, otitis, tinnitus, deaf
  earwax: earwax, ear wax, wax, cerumen, full of wax
  snoring: snore, snoring, apnoea, apnea
  eye_trouble:
    blurry, blurred, conjunctivitis, floaters, red eye, pink eye, blepharitis, squinting, cant see
    the board
  toothache: toothache, sensitive teeth, tooth ache, dental abscess, loose tooth, wobbly tooth
  caries: cavity, caries, decay, cavities, decayed, hole in my tooth, hole in a tooth
  bite:
    overbite, crooked teeth, straighten, straightening, straighter, wonky teeth, crowding,
    underbite, gap in my teeth, malocclusion
  rash: rash, itch, itchy, eczema, dermatitis, blister, flaky
  acne: acne, pimple, blackhead, breakout, zit, pores, congested skin, spots
  mole: mole, naevus, nevus, birthmark, beauty spot, naevi, nevi
  wart: wart, verruca, verrucas, verrucae
  skin_tag: skin tag, papilloma, tags
  skin_lesion: lesion, skin lesion, growth, lumps and bumps, blemish
  pigmentation:
    pigmentation, melasma, freckles, dark patches, sun spots, age spots, dark spots, brown spots,
    sun damage, hyperpigmentation, liver spots
  scar: scar, keloid, scarring, acne scar
  wrinkles: wrinkle, fine lines, crows feet, frown lines, forehead lines, expression lines
  tattoo: tattoo
  fungus: fungus, fungal, athletes foot, ringworm, onychomycosis
  hair_loss:
    hair loss, balding, alopecia, dandruff, thinning hair, hair falling out, hair is falling out,
    losing my hair
  ingrown_nail: ingrown, ingrowing, ingrowing toenail, ingrown toenail
  allergy: allergy, allergic, allergen, hay fever, hayfever, SPT
  indigestion:
    heartburn, reflux, indigestion, bloating, bloated, nausea, gastritis, ulcer, IBS, constipation,
    constipated, diarrhoea, diarrhea, stomachache, colic, upset stomach
  piles: piles, haemorrhoids, hemorrhoids, fissure, haemorrhoid
  hernia: hernia
  lump: lump, bump, ganglion
  wound: wound, burn, laceration, gash
  injury:
    injury, injured, sprain, twisted, fracture, strain, bruise, sprained, pulled a muscle,
    dislocated
  arthritis: arthritis, osteoarthritis, osteoporosis
  gout: gout
  posture: scoliosis, posture, flat feet, club foot, toe walking, knock knees, pigeon toed
  diabetes: diabetes, diabetic
  goitre: goitre, hypothyroidism, hyperthyroidism
  weight:
    weight, overweight, obesity, weight loss, lose weight, slimming, mounjaro, wegovy, ozempic,
    weight management
  cystitis:
    cystitis, UTI, urinating, urination, peeing, kidney stones, water infection, bladder infection,
    stings when I wee, burning when I pee
  mens_trouble: erectile, erection, impotence, prostatitis, premature ejaculation, libido
  periods: period, menstrual, discharge, heavy periods, PMS
  menopause: menopause, perimenopause, hot flushes, HRT
  pregnancy:
    pregnancy, pregnant, antenatal, prenatal, obstetric, fetal, foetal, baby bump, maternity, weeks
    gone, weeks pregnant, positive test, positive pregnancy test, babys size, unborn
  contraception:
    contraception, contraceptive, birth control, family planning, the pill, pill check, depo,
    morning after
  infertility:
    infertility, trying to conceive, cant get pregnant, not getting pregnant, conceive, trying for a
    baby, trying to get pregnant, TTC, struggling to conceive
  sti: STI, STD, STIs, STDs, sexually transmitted, sexual health screen, sexual health check
  cancer: cancer, tumour, tumor
  speech: stammer, stutter, speech delay, lisp, not talking, late talker, speech
  flu: flu, influenza, flu like
  covid: covid, coronavirus, sars cov 2, corona
  hiv: HIV
  syphilis: syphilis, VDRL, RPR, treponema
  hepatitis: hepatitis, hep
  hpv: HPV, papillomavirus
  helicobacter: helicobacter, h pylori, pylori
  measles: measles, mumps, rubella
  tetanus: tetanus, diphtheria, DTP
  chickenpox: chickenpox, chicken pox, varicella
  stroke_recovery: stroke rehab, after a stroke, parkinsons
  development: ADHD, autism, ASD, developmental delay
  addiction_trouble: alcoholism, drinking problem, stop smoking, quit smoking, smoking cessation
  thread_veins:
    thread veins, spider veins, broken capillaries, telangiectasia, red veins, facial redness
  swelling: swelling, swollen, oedema, lymphoedema
  nosebleed: nosebleed, nose bleeds
  foreign_body: foreign body, splinter, something stuck
  cataract: cataract, IOL, lens replacement, cloudy lens
  glaucoma: glaucoma
  stye: stye, chalazion, meibomian cyst
  short_sight: short sighted, myopia, nearsighted, long sighted, astigmatism, presbyopia
  squint: squint, strabismus, lazy eye, amblyopia
  dry_eye: dry eye, gritty, eyes are dry, schirmer
  pterygium: pterygium
  drooping: droopy, drooping, hooded, ptosis, sagging, saggy, jowls
  chipped_tooth: chipped, chip, broken tooth, cracked tooth
  missing_tooth: missing tooth, missing teeth, lost a tooth, gap where a tooth, replace a tooth
  stained_teeth: yellow teeth, stained teeth, discoloured, stained, staining, stains
  came_off: fell out, fallen out, came off, come off, came out, come loose, come out, snapped
  grinding: grinding, grind, bruxism, clenching
  gum_disease: gum disease, gingivitis, periodontitis, bleeding gums, receding gums
  mouth_trouble: bad breath, mouth ulcer, halitosis
  psoriasis: psoriasis
  rosacea: rosacea
  keratosis: keratosis, keratoses, seborrhoeic
  milia: milia, xanthelasma
  molluscum: molluscum
  genital_wart: genital wart, condyloma
  angioma: cherry angioma, blood spot, haemangioma
  stretch_marks: stretch marks
  cellulite: cellulite
  fat: fat, love handles
  double_chin: double chin
  sweating: sweating, sweat, sweaty, hyperhidrosis
  corn: corn, callus, hard skin, cracked heels
  bunion: bunion, hallux
  heel_spur: heel spur, plantar fasciitis, fasciitis
  tendon_trouble:
    tendonitis, tendinitis, tendinopathy, bursitis, tennis elbow, frozen shoulder, whiplash
  food_intolerance: intolerance, lactose
  coeliac: coeliac, celiac, gluten, tTG, gluten intolerance
  dysbiosis: microbiome, dysbiosis
  cyst: cyst
  lipoma: lipoma, fatty lump, sebaceous cyst
  abscess: abscess, boil, whitlow, carbuncle
  polyp: polyp
  nodule: nodule
  tick: tick, TBE, tick borne, tick borne encephalitis
  lyme: lyme, borrelia
  erosion: ectropion, cervical erosion
  postnatal:
    postnatal, postpartum, post natal, mummy MOT, had a baby, having the baby, having a baby, gave
    birth
  planning_a_baby: preconception, pre pregnancy
  chromosomes: downs syndrome, down syndrome, trisomy, chromosomal
  chlamydia: chlamydia
  gonorrhoea: gonorrhoea, gonorrhea, the clap
  mycoplasma: mycoplasma, ureaplasma, trichomonas
  herpes: herpes, HSV, cold sore
  torch: toxoplasmosis, CMV, glandular fever, EBV, mono, toxoplasma, cytomegalovirus
  worms: worms, parasites, threadworm, ova, giardia, toxocara
  pinworm: pinworm
  strep: strep, streptococcus, strep a, GBS, group b strep
  staph: MRSA, staph
  hepatitis_a: hepatitis a, hep a
  hepatitis_b: hepatitis b, hep b, HBsAg, HBV
  hepatitis_c: hepatitis c, hep c, HCV
  whooping_cough: whooping cough, pertussis
  polio: polio
  shingles: shingles, zoster
  pneumococcus: pneumococcal, pneumococcus
  meningitis: meningitis, meningococcal, men b, menb, men ACWY, ACWY
  rotavirus: rotavirus
  rabies: rabies
  yellow_fever: yellow fever
  typhoid: typhoid
  japanese_encephalitis: japanese encephalitis
  dengue: dengue
  malaria: malaria, antimalarials
  tuberculosis: TB, tuberculosis
  rsv: RSV
  incontinence: incontinence, leaking, leak, bladder leaks
  jaundice: jaundice
  hives: hives, urticaria
  thrush: thrush, candida, yeast infection
  fibroids: fibroids, endometriosis, PCOS, ovarian cyst

  # Details that a service must have if they are asked for
  trimester_1: first trimester, 1st trimester
  trimester_2: second trimester, 2nd trimester
  trimester_3: third trimester, 3rd trimester
  transvaginal: transvaginal, internal, TV scan, TVS, TVUS
  at_home:
    home visit, at home, house call, home, come to the house, come to my house, come out to,
    domiciliary, call out
  remote:
    online, video, video call, phone call, remote, telephone, virtual, ring me, over the phone, zoom
    call, telehealth, e consult, teleconsultation, by phone, phone appointment, phone consultation,
    phone appt, phone consult
  sedation:
    sedation, sedated, anaesthetic, anesthesia, asleep, put to sleep, knocked out, general
    anaesthetic, gas and air, laughing gas, nitrous, knock me out, put me to sleep, put me under,
    nervous patient, IV sedation, intravenous sedation
  contrast: contrast, gadolinium
  driving: driving, driver, DVLA, HGV, taxi, lorry, PCV, LGV, D4, bus driver, truck, DOT
  swimming: swimming, pool
  school: school, nursery, kindergarten, college, university
  travel: travel, travelling, traveller, holiday, abroad, trip
  flying: fit to fly, fitness to fly, flight, airline
  work: employment, pre employment, occupational, for work, for a job, offshore, seafarer
  visa: visa, immigration
  weapons: firearms, shotgun
  camp: camp
  sport: sport, sports, athletic, diving, boxing, marathon
  marriage: premarital
  intramuscular: intramuscular, IM injection
  intravenous: intravenous
  subcutaneous: subcutaneous
  by_pills: by pills
  steroid: steroid, cortisone, corticosteroid
  hyaluronic: hyaluronic, ostenil, durolane, viscosupplement
  lymphatic: lymphatic drainage, lymph drainage, lymphatic, lymph, MLD
  deep_tissue: deep tissue, remedial
  relaxing: relaxing, relaxation, swedish, aromatherapy
  zirconia: zirconia, zirconium
  ceramic: ceramic, porcelain, e max, emax
  metal: metal, metallic
  sapphire: sapphire
  temporary: temporary
  combined_vaccine: 6 in 1, 5 in 1, 4 in 1, hexavalent
  four_d: 4 d, 3 d, see the face, see babys face

  # Words that choose among services and rule none out
  first: first, initial, new patient, first time, new, never been, new client, first visit
  repeat:
    repeat, follow up, followup, review, return, returning, again, subsequent, been before, existing
    patient, f u, top up, ongoing, recheck, come back
  child:
    child, children, childrens, kid, paediatric, pediatric, baby, infant, toddler, junior, kids,
    little one, newborn, teen, teenager, under 16, under 18
  adult: adult, grown up
  course: course, package, block, series, bundle
  single: single, one session, 1 session, one off, just one
  check_up:
    check up, checkup, health check, physical, MOT, health screen, medical exam, wellness, medical,
    health assessment, health screening, health MOT, well person
  general:
    general, standard, routine, regular, basic, normal, ordinary, simple, total, classic, plain,
    recall, six month, six monthly, 6 month
  extended:
    extended, full, comprehensive, advanced, long, complete, complex, complicated, difficult, in
    depth, premium, deep
  senior: senior, professor, consultant
  for_women: well woman, wellwoman, womens, female health
  for_men: well man, wellman, mens, bloke
  postoperative:
    post op, postoperative, post operative, after surgery, after my operation, post surgery, post
    surgical
  emergency: emergency, same day
  early: early pregnancy, viability, early scan, reassurance, dating

  # Words that name no service
  visit:
    appointment, appt, apt, visit, consultation, consult, doctor, doc, dr, physician, specialist,
    clinician, see, seen, slot, booking, advice, someone, somebody, consultations, appointments,
    appointmnet, opinion, second opinion, chat about, talk about, discuss
  check:
    check, checked, exam, examination, examine, assessment, screening, screen, look at, looked at,
    evaluation, checking, looked over, assess, assessed, diagnosis, diagnostic, diagnostics,
    investigation, screened
  session: session, sitting, times
  and: and, plus, also, then, as well as, &, +
  other:
    a, an, the, my, his, her, our, your, their, me, i, im, it, its, is, am, are, to, for, of, on,
    in, at, by, from, or, about, some, any, one, this, that, please, pls, need, want, would like,
    like, book, get, getting, have, having, do, done, make, take, taken, quick, good, best, private,
    just, only, left, right, both, area, region, problem, issue, trouble, service, procedure,
    clinic, health, care, annual, yearly, urgent, per, minute, min, son, daughter, female, male,
    lady, woman, man, same, against, yes, no, really, very, been, has, up, report, interpretation,
    resting, can, could, will, you, we, us, he, she, him, they, them, id, ive, ill, wed, hed, shed,
    hes, shes, be, got, needs, needed, wants, wanted, wanna, looking, interested, hoping, keen, due,
    overdue, arrange, schedule, sort, come, come in, go, going, try, offer, provide, available,
    availability, possible, there, here, hi, hello, hey, thanks, thank, ok, okay, so, but, if, as,
    into, under, over, via, using, through, some more, couple, few, two, three, these, those, small,
    big, little, large, tiny, upper, lower, front, side, each, bilateral, unilateral, pair, up to,
    approx, inc, mins, hr, hrs, hour, wk, wks, week, weeks, dose, unit, ml, cm, mm, site, item,
    separate, additional, type, method, device,
    medication, benign, minor, custom, bespoke, professional, digital,
    quadrivalent, rapid, express, face to face, in person, in clinic, outpatient, patient, client,
    nhs, self pay, asap, soon, quickly, find out, know, something, thing, think, put, sent, told,
    husband, wife, mum, mom, dad, partner, old, year, now, new pair, permanent, manual, western,
    oral, function, fit me in, fit us in, fit, out, off, set me back, sort me out, discreet,
    confidential, anonymous, anyone, who, pretty, still, usual, fancy, ideally, register,
    registering, month, months, thinking, options, really need, love, one stop, closer, keep,
    wellbeing, of course, due course
  other hurt: pain, painful, sore, ache, aching, hurt, hurts, hurting, bad, killing me, stiff
  other price: price, prices, cost, costs, how much, charge, fee, pricing, quote
  other advice:
    should, do i need, does it, is it, what is, whats, what are, why, safe, dangerous, normal to,
    side effects, mean, means, can i take, can i eat, can i drink, how, when, what, which is better,
    result, results, was, were, had, did, where, fasting for, prepare, preparation, myself, remedy,
    remedies
  other without: without, excl, excluding, no need for, not including, non
  other after: after, before, following, since
  other along: with, including, incl
  other offer:
    do you do, do you offer, do you have, do you provide, can you do, could you do, have you got,
    does anyone, do you, can you
  other refers:
    referred, referred me, recommended, prescribed, advised, said, says, told me, sent me
