const byTime = (a, b) => Date.parse(a.at) - Date.parse(b.at);

/** The comments that the events leave, oldest first, without those whose parent has not arrived. */
export function commentsOf(events) {
  const comments = new Map();
  for (const event of events.toSorted(byTime)) {
    if (event.type === "post") comments.set(event.id, { ...event });
    const comment = comments.get(event.id);
    if (!comment || comment.deleted) continue;
    if (event.type === "edit") comment.text = event.text;
    if (event.type === "approve" && !comment.removed) comment.held = false;
    if (event.type === "remove") comment.removed = true;
    if (event.type === "restore") comment.removed = false;
    if (event.type === "delete") comment.deleted = true;
  }
  const isRooted = (one) => one && (!one.parent || isRooted(comments.get(one.parent)));
  return [...comments.values()].filter(isRooted).map((one) => ({
    ...one,
    status: (one.deleted && "deleted") || (one.removed && "removed") || (one.held && "pending") || "published",
  }));
}

/** The top-level threads in order, each as the list of what it shows. */
export function threadsOf(comments, viewer, answering) {
  function branch(comment, depth) {
    const replies = comments.filter((one) => one.parent === comment.id).flatMap((one) => branch(one, depth + 1));
    const isReadable = comment.status === "published" || (comment.status === "pending" && comment.author === viewer);
    if (depth === 1) replies.sort(byTime);
    const shows = isReadable || replies.length > 0 || comment.id === answering;
    return shows ? [{ ...comment, isReadable, depth: Math.min(depth, 2) }, ...replies] : [];
  }
  const latest = (thread) =>
    thread
      .filter((one) => one.status === "published")
      .sort(byTime)
      .at(-1) ?? thread[0];
  const threads = comments.filter((one) => !one.parent).map((one) => branch(one, 0));
  return threads.filter((thread) => thread.length).sort((a, b) => byTime(latest(b), latest(a)));
}
