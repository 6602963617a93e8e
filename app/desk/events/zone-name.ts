export const zoneName = (timeZone: string) => timeZone.replaceAll('_', ' ');
