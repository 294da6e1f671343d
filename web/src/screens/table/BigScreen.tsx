import { useEffect, useState } from "preact/hooks";
import { t } from "../../shared/locales";

const HEIGHT = 720;

/** The table for a television: laid out as for a small laptop, then enlarged, so that it reads from the sofa. */
export function BigScreen({ table }: { table: string }) {
  const [size, setSize] = useState([innerWidth, innerHeight] as const);
  useEffect(() => {
    const measure = () => setSize([innerWidth, innerHeight]);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  const scale = Math.min(size[1] / HEIGHT, size[0] / 1100);
  return (
    <main>
      <h1 class="unseen">{t("links.screen")}</h1>
      <iframe
        class="big-screen"
        title={t("links.screen")}
        src={`/t/${table}#screen`}
        style={{ width: `${size[0] / scale}px`, height: `${size[1] / scale}px`, scale: String(scale) }}
      />
    </main>
  );
}
