export const platform = {
  lmsNotSaving: "The school's platform is not saving your work. Tell your teacher.",
  lmsDamaged: "The platform's copy of your last visit was damaged, so you start again. Your score is kept.",
  lmsNewer: "Your last visit was saved by a newer version. It stays as it is, and today's game will not be kept.",
};
