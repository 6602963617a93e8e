export interface RenderedPage {
  path: string;
  title: string;
  description: string;
  preload: string[];
  body: string;
}
