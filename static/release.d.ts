/** A hash of the whole site, and the integrity digest of each of its files. */
declare const RELEASE: { build: string; files: Record<string, string> };
