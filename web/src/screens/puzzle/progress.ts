export interface Progress {
  streak: number;
  longest_streak: number;
  solved: string[];
}
