common: {today: Hoy, tomorrow: Mañana, yesterday: Ayer}
