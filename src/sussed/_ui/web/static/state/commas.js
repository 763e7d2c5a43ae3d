// Arabic and Japanese keyboards have commas of their own.

export const COMMAS = ",،，、";
