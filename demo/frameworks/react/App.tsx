import { useEffect, useState } from 'react';
import 'spring-panel';
import { CLOTHES, moved, PAINTS, WET, withOneMore } from '../shared/laundry';
import { Kanban } from './Kanban';

export function App() {
  const [clothes, setClothes] = useState(CLOTHES);
  const [basket, setBasket] = useState(['Scarf']);
  const [paints, setPaints] = useState(PAINTS);
  const [dyed, setDyed] = useState(false);
  const [shown, setShown] = useState(true);
  const [log, setLog] = useState<string[]>([]);
  // HTML from a server has buttons before they can work.
  const [live, setLive] = useState(false);
  useEffect(() => setLive(true), []);
  const note = (line: string) => setLog((lines) => [...lines, line]);

  return (
    <>
      <p className="actions" inert={!live}>
        <button onClick={() => setClothes(withOneMore)}>Add</button>
        <button onClick={() => setClothes(clothes.toReversed())}>Reverse</button>
        <button
          onClick={() => {
            setClothes([]);
            setBasket([]);
          }}
        >
          Empty
        </button>
        <button onClick={() => setBasket([])}>Hang all</button>
        <button onClick={() => setDyed(!dyed)}>Dye</button>
        <button onClick={() => setShown(!shown)}>{shown ? 'Hide' : 'Show'}</button>
      </p>
      {shown && (
        <>
          <spring-panel
            id="yard"
            onspring-pick={({ target }) => note(`Picked ${target.value}`)}
            onspring-drop={(event) => {
              if (event.detail.to.id !== 'basket' || event.target.value !== WET) return;
              event.preventDefault();
              note(`${WET} is still wet`);
            }}
          >
            <clothes-line id="line" y={24} drop-to="basket" label="the line">
              {clothes.map((name) => (
                <spring-item
                  key={name}
                  value={name}
                  style={{ background: dyed ? 'slateblue' : undefined }}
                  suppressHydrationWarning
                >
                  {name}
                </spring-item>
              ))}
            </clothes-line>
            <clothes-line
              id="basket"
              y={190}
              drop-to="line"
              label="the basket"
              value={basket.join(' ')}
              onchange={({ currentTarget: { value } }) => {
                setBasket(value);
                note(`Basket: ${value.join(', ')}`);
              }}
            />
          </spring-panel>
          <spring-panel
            id="paints"
            sortable
            onspring-sort={({ target, detail }) => {
              setPaints(moved(paints, detail));
              note(`Sorted ${target.value}`);
            }}
          >
            {paints.map((paint) => (
              <spring-item key={paint} value={paint} homing style={{ borderColor: paint }}>
                {paint}
              </spring-item>
            ))}
          </spring-panel>
        </>
      )}
      <ol aria-label="Events">
        {log.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
      <Kanban />
    </>
  );
}
