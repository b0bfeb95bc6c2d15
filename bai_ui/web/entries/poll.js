// @ts-check
// The class's answers to a lesson's question, in the lesson itself.

import { followClass } from "../classroom/lesson.js";

/** @param {{parentElement: any, data: any}} component */
export default async function poll({ parentElement, data }) {
  parentElement.live ??= followClass(() => {});
  const live = await parentElement.live;
  live.follow({ ask: data });
  parentElement.append(live.votes);
  return () => live.close();
}
