// Serves the built page until Ctrl-C. PORT chooses the port.

import { serve } from "./server.js";

try {
  const { url } = await serve(Number(process.env.PORT ?? 8080));
  console.log(`The page is at ${url}`);
} catch (error) {
  console.error(`error: cannot serve the page (${String(error)}). Set PORT to a free port.`);
  process.exit(1);
}
