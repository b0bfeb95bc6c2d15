// Go to another address of the app without ending the visit, as Forward would.

export default function jump({ data, parentElement }) {
  if (parentElement.jumped) return;
  parentElement.jumped = true;
  history.pushState({}, "", data);
  dispatchEvent(new PopStateEvent("popstate"));
}
