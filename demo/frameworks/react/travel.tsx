// Exits and shared elements, with no state but the app's own.
import { StrictMode, useState } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import 'spring-panel';
import { matching, PLACES, TABS, TASKS } from '../shared/travel';

function Todo() {
  const [tasks, setTasks] = useState(TASKS);
  const [filter, setFilter] = useState('');
  return (
    <section id="todo">
      <input aria-label="Filter" value={filter} onChange={(e) => setFilter(e.target.value)} />
      <spring-panel>
        <spring-each select="li" homing exit="scale" enter="scale" grab="none" />
        <ul>
          {matching(tasks, filter).map((task) => (
            <li key={task} data-spring-value={task}>
              {task}
              <button onClick={() => setTasks(tasks.filter((each) => each !== task))}>Done</button>
            </li>
          ))}
        </ul>
      </spring-panel>
    </section>
  );
}

function Tabs() {
  const [chosen, choose] = useState(TABS[0]);
  return (
    <spring-panel id="tabs">
      {TABS.map((tab) => (
        <button key={tab} aria-pressed={tab === chosen} onClick={() => choose(tab)}>
          {tab}
          {tab === chosen && <spring-item shared="underline" grab="none" />}
        </button>
      ))}
    </spring-panel>
  );
}

function Places() {
  const [open, setOpen] = useState<string>();
  const [inPortal, setInPortal] = useState(false);
  const close = () => setOpen(undefined);
  const detail = (
    <spring-panel>
      <spring-item shared={open} className="place open" swipe="up down" onspring-swipe={close}>
        {open}
        <button onClick={close}>Close</button>
      </spring-item>
    </spring-panel>
  );
  return (
    <section>
      <label>
        <input id="portal" type="checkbox" onChange={(e) => setInPortal(e.target.checked)} /> Open
        into a portal
      </label>
      <spring-panel id="places">
        <spring-each select=".place" grab="none" />
        {PLACES.map((name) => (
          <button
            key={name}
            className="place"
            data-spring-shared={name}
            onClick={() => setOpen(name)}
          >
            {name}
          </button>
        ))}
      </spring-panel>
      {open && inPortal && createPortal(<div className="portal">{detail}</div>, document.body)}
      {open && !inPortal && (
        <dialog aria-label={open} ref={(dialog) => dialog?.showModal()} onClose={close}>
          {detail}
        </dialog>
      )}
    </section>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <Todo />
    <Tabs />
    <Places />
  </StrictMode>,
);
