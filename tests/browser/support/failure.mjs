// Ways to stop the app, and what it then shows.
export const failure = (page) => page.getByRole("alert").filter({ hasText: "Tall Order has stopped" });

export async function reloadWithout(page, errors, files) {
  errors.allow(/Failed to load resource|Failed to fetch/);
  await page.route(files, (route) => route.abort());
  await page.reload();
}
