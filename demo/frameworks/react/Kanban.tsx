import { useEffect, useState } from 'react';
import 'spring-panel';
import type { SortDetail, SpringPanel } from 'spring-panel';
import { BOARD, move, RULES, subscribe, TITLES } from '../shared/board';

export function Kanban() {
  const [board, setBoard] = useState(BOARD);
  useEffect(() => subscribe(setBoard), []);
  // Only for server rendering: React attaches no `onspring-sort` when it hydrates.
  const listen = (panel: SpringPanel) => {
    const sort = ({ detail }: CustomEvent<SortDetail>) => setBoard(move(board, detail));
    panel.addEventListener('spring-sort', sort);
    return () => panel.removeEventListener('spring-sort', sort);
  };

  return (
    <>
      <p>{RULES}</p>
      <spring-panel id="board" sortable lists="ul" ref={listen}>
        <spring-each select="li" homing />
        {Object.entries(board).map(([id, cards]) => (
          <section key={id}>
            <h2>{TITLES[id]}</h2>
            <ul id={id}>
              {cards.map((card) => (
                <li key={card} data-spring-value={card}>
                  {card}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </spring-panel>
    </>
  );
}
