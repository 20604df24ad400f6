import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'spring-panel';
import type { SortDetail } from 'spring-panel';
import { BOARD, TITLES } from '../shared/board';

/** A board whose columns are sorted too. They are as tall as their cards, which a field filters. */
function Planner() {
  // The order of the columns is one more list.
  const [lists, setLists] = useState<Record<string, string[]>>({
    ...BOARD,
    columns: Object.keys(BOARD),
  });
  const [filter, setFilter] = useState('');

  function move({ fromList, from, toList, to }: SortDetail) {
    const next = structuredClone(lists);
    next[toList.id].splice(to, 0, ...next[fromList.id].splice(from, 1));
    setLists(next);
  }

  return (
    <>
      <label>
        Filter <input value={filter} onChange={({ target }) => setFilter(target.value)} />
      </label>
      <spring-panel
        id="planner"
        sortable
        lists=".columns, .columns ul"
        onspring-sort={({ detail }) => move(detail)}
      >
        <spring-each select=".columns > section" homing grab="x" />
        <spring-each select=".columns li" homing />
        <div id="columns" className="columns">
          {lists.columns.map((id) => (
            <section key={id} data-spring-label={TITLES[id]}>
              <h2 data-spring-handle>{TITLES[id]}</h2>
              <ul id={id}>
                {lists[id].map((card) => (
                  <li
                    key={card}
                    data-spring-value={card}
                    hidden={!card.toLowerCase().includes(filter.toLowerCase())}
                  >
                    {card}
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      </spring-panel>
    </>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <Planner />
  </StrictMode>,
);
