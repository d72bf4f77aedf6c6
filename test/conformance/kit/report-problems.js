// Tells the test of whatever goes wrong in its iframe.
{
  const tell = (problem) => parent.postMessage({ problem }, '*');
  addEventListener('error', (event) => tell(event.message));
  addEventListener('unhandledrejection', (event) => tell(`Unhandled: ${event.reason}`));
  addEventListener('securitypolicyviolation', (event) =>
    tell(`${event.violatedDirective}: ${event.blockedURI}`),
  );
}
