import "@fontsource/federo/latin.css";
import "@fontsource-variable/source-sans-3/index.css";
import "./styles/base.css";
import { render } from "preact";
import { Home } from "./lobby/Home";
import { Notices } from "./table/notices";
import { TablePage } from "./table/TablePage";

const table = /^\/t\/([^/]+)/.exec(location.pathname)?.[1];

render(
  <>
    {table ? <TablePage id={table} /> : <Home />}
    <Notices />
  </>,
  document.getElementById("app")!,
);
