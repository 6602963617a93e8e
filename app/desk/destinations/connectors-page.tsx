import { listConnectors } from '../../../server/contract/destinations/operations.ts';
import { Card } from '../../ui/card.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { Tag } from '../parts/tag.tsx';
import { useOperation } from '../use-operation.ts';
import { ConnectorCard } from './connector-card.tsx';

export function ConnectorsPage() {
  const query = useOperation(listConnectors);
  return (
    <Page
      title="ATS and CRM"
      description="Hand people on to the system that your team works in. For any other, use the webhook under Services."
    >
      <QueryResult query={query}>
        {({ items }) =>
          items.map((connector) =>
            connector.isOn ? (
              <ConnectorCard key={connector.name} connector={connector} />
            ) : (
              <Card
                key={connector.name}
                title={connector.title}
                description={`To send ${connector.takes}s there, set ${connector.needs.join(' and ')} on the server.`}
                actions={<Tag>Off</Tag>}
              />
            ),
          )
        }
      </QueryResult>
    </Page>
  );
}
