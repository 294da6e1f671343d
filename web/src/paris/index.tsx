export default { Table: () => null, Poster: () => null, describe: () => null };
